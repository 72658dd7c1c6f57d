// What a reader sees and does in an HTML report. Start it with `run`, beside this file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const PAST_THE_SNAKE = "1 1\n2 88\n94 3\n";
const LARGEST = Array.from({ length: 20 }, () => Array(20).fill(-1));
LARGEST[19][6] = 3;
const BOARDS = {
  "visited-start": PAST_THE_SNAKE,
  "flag-bfs": "1 2\n4 5\n6 3\n7 2\n",
  greedy: JSON.stringify(LARGEST),
};

const out = mkdtempSync(join(tmpdir(), "ladderdiff-"));
let browser;

before(async () => {
  for (const [solver, input] of Object.entries(BOARDS)) {
    const args = ["explain", solver, "--no-shrink", "--out", out];
    execFileSync(process.env.LADDERDIFF, args, { input });
  }
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  rmSync(out, { recursive: true });
});

/** Runs `check` on a page, which must raise no error and load nothing but pages. */
async function visit(name, options, check) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  await page.goto(pathToFileURL(join(out, `${name}.html`)).href);
  await check(page);
  await context.close();
  assert.deepEqual(trouble, []);
}

/** What the board shows. Squares are told by where things are painted, not by the markup. */
function shown(page) {
  return page.evaluate(() => {
    const board = document.querySelector("#board .paper").getBoundingClientRect();
    const squares = (selector) =>
      [...document.querySelectorAll(`#board ${selector}`)]
        .map((part) => part.getBoundingClientRect())
        .filter((box) => box.width > 0)
        .map((box) => {
          const across = Math.floor((10 * (box.x + box.width / 2 - board.x)) / board.width);
          const up = Math.floor((10 * (board.bottom - box.y - box.height / 2)) / board.height);
          return 10 * up + (up % 2 ? 10 - across : across + 1);
        });
    return {
      best: squares(".best.counter"),
      its: squares(".believed.counter"),
      flagged: squares(".flag .frame"),
      reached: squares(".reach").length,
    };
  });
}

const AFTER_ROLL = [
  { best: [1], its: [1], flagged: [], reached: 1 },
  { best: [1, 88], its: [1, 88], flagged: [], reached: 7 },
  { best: [1, 88, 93], its: [1, 88, 94], flagged: [94], reached: 18 },
  { best: [1, 88, 93, 99], its: [1, 88, 94, 100], flagged: [94], reached: 29 },
  { best: [1, 88, 93, 99, 100], its: [1, 88, 94, 100], flagged: [94], reached: 29 },
];

const press = (page, name) => page.getByRole("button", { name }).click();

test("the buttons step through the rolls", () =>
  visit("visited-start", {}, async (page) => {
    assert.deepEqual(await shown(page), AFTER_ROLL[4]);
    await press(page, "Start");
    assert.deepEqual(await shown(page), AFTER_ROLL[0]);
    for (const roll of [1, 2, 3, 4]) {
      await press(page, "Next");
      assert.deepEqual(await shown(page), AFTER_ROLL[roll]);
    }
    await press(page, "Back");
    await press(page, "Back");
    assert.deepEqual((await page.getByRole("status").innerText()).split("\n"), [
      "Roll 2 of 4",
      "Best route: 88 + 5 = 93",
      "Its route: 88 + 6 = 94 ✕ illegal",
      "Newly within reach: 8–13, 89–93",
    ]);
    assert.deepEqual(await page.locator("tr.now th").allInnerTexts(), ["2", "2"]);
    assert.match(await page.locator(".legend").innerText(), /Within reach in 2 rolls/);
  }));

test("the keyboard steps through the rolls, and stops at both ends", () =>
  visit("visited-start", {}, async (page) => {
    const expect = async (key, ...rolls) => {
      for (const roll of rolls) {
        await page.keyboard.press(key);
        assert.deepEqual(await shown(page), AFTER_ROLL[roll]);
      }
    };
    await expect("ArrowLeft", 3, 2, 1, 0, 0);
    await expect("ArrowRight", 1, 2, 3, 4, 4);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await expect("Enter", 0);
    await page.getByRole("slider").focus();
    await expect("ArrowRight", 1, 2);
    await expect("End", 4);
  }));

test("a button copies the input exactly", () =>
  visit("visited-start", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await press(page, "Copy the input");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), PAST_THE_SNAKE);
  }));

test("without JavaScript both routes show, and no dead control does", () =>
  visit("visited-start", { javaScriptEnabled: false }, async (page) => {
    assert.deepEqual(await shown(page), AFTER_ROLL[4]);
    assert.equal(await page.locator("button:visible, input:visible").count(), 0);
    assert.match(await page.locator("main").innerText(), /Roll 2 breaks the rules/);
  }));

test("the routes differ in more than colour", () =>
  visit("visited-start", {}, async (page) => {
    const dashes = (route) =>
      page.$eval(`#board .${route} .trail`, (trail) => getComputedStyle(trail).strokeDasharray);
    assert.notEqual(await dashes("best"), await dashes("believed"));
  }));

test("on a phone every page fits, and follows dark mode", async () => {
  for (const name of [...Object.keys(BOARDS), "index"]) {
    await visit(name, { viewport: { width: 320, height: 640 } }, async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
      const red = () => page.$eval("body", (it) => getComputedStyle(it).backgroundColor.match(/\d+/)[0]);
      assert.ok((await red()) > 200);
      await page.emulateMedia({ colorScheme: "dark" });
      assert.ok((await red()) < 50);
    });
  }
});

test("the index leads to a report, and back", () =>
  visit("index", {}, async (page) => {
    await page.getByRole("link", { name: "flag-bfs" }).click();
    await page.getByRole("img", { name: "The length of the queue at each roll" }).waitFor();
    await page.getByRole("link", { name: "All reports" }).click();
    await page.getByRole("heading", { name: "Reports" }).waitFor();
    assert.equal(await page.getByRole("listitem").count(), 3);
  }));
