// Saves contact sheets of the reports, to be looked at. Start it with `run`, beside this file.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";

import { BROWSERS, LAPTOP, PHONE, open } from "./browsers.mjs";
import { LARGE, SAMPLE, SOUND, writeReports } from "./pages.mjs";

const out = process.argv[2];
const home = writeReports();
const browser = await BROWSERS.Chromium();
mkdirSync(out, { recursive: true });
try {
  const page = await browser.newPage();
  for (const [device, size, columns] of [["phone", PHONE, 5], ["laptop", LAPTOP, 2]]) {
    for (const dark of [false, true]) {
      const shots = [];
      for (const name of [...SAMPLE, ...SOUND, ...LARGE]) {
        await open(page, home, name, { size, dark });
        // The dark sheet is taken two rolls in, so that both states are seen.
        for (const button of dark ? ["#start", "#next", "#next"] : []) {
          await page.$eval(button, (it) => it.click());
        }
        shots.push(await page.screenshot({ encoding: "base64" }));
      }
      await page.goto("about:blank");
      await page.setViewport({ width: columns * (size.width + 8), height: size.height });
      const images = shots.map((it) => `<img style="float: left; margin: 4px" src="data:image/png;base64,${it}">`);
      await page.setContent(`<body style="margin: 0; background: gray">${images.join("")}`);
      await page.screenshot({ path: join(out, `${device}-${dark ? "dark" : "light"}.png`), fullPage: true });
    }
    for (const name of ["index", "greedy", "flag-bfs"]) {
      await open(page, home, `hunt/${name}`, { size });
      await page.screenshot({ path: join(out, `${device}-${name}.png`), fullPage: true });
    }
  }
} finally {
  await browser.close();
  rmSync(home, { recursive: true });
}
