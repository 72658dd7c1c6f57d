// Starts Chromium or Firefox, and opens pages in it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

export const PHONE = { width: 390, height: 664 };
export const LAPTOP = { width: 1366, height: 650 };

const patience = { timeout: 180_000, protocolTimeout: 180_000 };

export const BROWSERS = {
  Chromium: () =>
    puppeteer.launch({
      ...patience,
      executablePath: process.env.CHROMIUM,
      // Chromium refuses to start its sandbox as root.
      args: ["--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  Firefox: () => puppeteer.launch({ ...patience, browser: "firefox", executablePath: process.env.FIREFOX }),
};

export async function open(page, home, name, { size = LAPTOP, dark = false } = {}) {
  await page.setViewport(size);
  await page.goto(pathToFileURL(join(home, `${name}.html`)).href, patience);
  if (dark) {
    await page.evaluate(preferDark);
  }
}

/** Firefox cannot be told the preference while it runs, so the page's rules are told instead. */
function preferDark() {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (rule.media?.mediaText.includes("(prefers-color-scheme: dark)")) {
      rule.media.mediaText = "screen";
    }
  }
}
