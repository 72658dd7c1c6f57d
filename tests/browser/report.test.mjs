// What a reader sees and does in the HTML pages. Start it with `run`, beside this file.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";

import { extractText } from "unpdf";

import { BROWSERS, LAPTOP, PHONE, open } from "./browsers.mjs";
import { LARGE, PAST_THE_SNAKE, SAMPLE, SOUND, checkPrograms, writeReports } from "./pages.mjs";
import { contrasts, coveredByFlags, marks, outOfView, smallestText } from "./sight.mjs";

const home = writeReports();
checkPrograms(home);
after(() => rmSync(home, { recursive: true }));

/** The one tab of the browser that is under test. */
let page;

const visit = (name, options) => open(page, home, name, options);
const text = (selector) => page.$eval(selector, (it) => it.innerText);
const texts = (selector) => page.$$eval(selector, (all) => all.map((it) => it.innerText.trim()));
const style = (selector, name) => page.$eval(selector, (it, name) => getComputedStyle(it)[name], name);
const count = (selector) => page.$$eval(selector, (all) => all.length);

async function stepTo(roll) {
  await page.click("#start");
  for (let step = 0; step < roll; step++) {
    await page.keyboard.press("ArrowRight");
  }
}

/** `visited-start` on `PAST_THE_SNAKE`. */
const AFTER_ROLL = [
  { best: [1], its: [1], flagged: [], reached: 1 },
  { best: [1, 88], its: [1, 88], flagged: [], reached: 7 },
  { best: [1, 88, 93], its: [1, 88, 94], flagged: [94], reached: 18 },
  { best: [1, 88, 93, 99], its: [1, 88, 94, 100], flagged: [94], reached: 29 },
  { best: [1, 88, 93, 99, 100], its: [1, 88, 94, 100], flagged: [94], reached: 29 },
];

function controls() {
  test("the buttons step through the rolls", async () => {
    await visit("more/visited-start");
    assert.deepEqual(await page.evaluate(marks), AFTER_ROLL[4]);
    await page.click("#next");
    assert.deepEqual(await page.evaluate(marks), AFTER_ROLL[1]);
    for (const [roll, button] of ["#start", "#next", "#next", "#next", "#next"].entries()) {
      await page.click(button);
      assert.deepEqual(await page.evaluate(marks), AFTER_ROLL[roll]);
    }
    await page.click("#back");
    await page.click("#back");
    assert.deepEqual(await texts("#status span"), [
      "Roll 2 of 4",
      "Best route: 88 + 5 = 93",
      "Its route: 88 + 6 = 94 ✕ illegal",
      "Newly within reach: 8–13, 89–93",
    ]);
    assert.deepEqual(await texts("tr.now th"), ["2", "2"]);
    assert.doesNotMatch(await text(".legend"), /Within reach in/);
  });

  test("the keyboard steps through the rolls, and stops at both ends", async () => {
    await visit("more/visited-start");
    const expect = async (key, ...rolls) => {
      for (const roll of rolls) {
        await page.keyboard.press(key);
        assert.deepEqual(await page.evaluate(marks), AFTER_ROLL[roll]);
      }
    };
    await expect("ArrowRight", 1, 2, 3, 4, 4);
    await expect("ArrowLeft", 3, 2, 1, 0, 0);
    await expect("ArrowRight", 1);
    await page.focus("#start");
    await expect("Enter", 0);
    await page.focus("#slider");
    await expect("ArrowRight", 1, 2);
    await expect("End", 4);
  });

  test("the keys step the board that is being read, and do not move the page", async () => {
    for (const size of [PHONE, LAPTOP]) {
      await visit("hunt/greedy", { size });
      await page.$eval("#input-3", (input) => input.scrollIntoView({ block: "center" }));
      const before = await page.evaluate(() => scrollY);
      await page.keyboard.press("ArrowRight");
      assert.ok(Math.abs((await page.evaluate(() => scrollY)) - before) < 1);
      assert.deepEqual(await page.$$eval(".stepping", (all) => all.map((article) => article.id)), ["way-3"]);
      assert.match(await text("#status-3"), /Roll 1 of/);
    }
  });

  test("the table of rolls follows its stepper on a phone, and is beside it on a laptop", async () => {
    const top = (selector) => page.$eval(selector, (part) => part.getBoundingClientRect().top);
    for (const name of SAMPLE) {
      await visit(name, { size: PHONE });
      const distance = (await top("#rolls")) - (await top("#stepper"));
      assert.ok(distance < 800, `${name}: ${distance}`);
      await visit(name);
      await page.$eval("#rolls", (table) => table.scrollIntoView({ block: "center" }));
      assert.deepEqual(await page.evaluate(outOfView, ["#stepper", "#board", '#rolls [data-roll="2"]']), [], name);
    }
  });

  test("a backward search is stepped through from the last square", async () => {
    await visit("hunt/reverse-bfs.sound");
    await stepTo(1);
    const shown = await page.$$eval("#board .count:not(.later)", (all) => all.map((count) => count.textContent));
    assert.deepEqual(shown, ["1", "1", "1", "1", "1", "0"]);
    assert.match(await text("#status"), /Rolls to go: 1\s+Squares: 12, 94, 96, 98, 99\s+By a jump: ladder 12→98/);
  });

  test("a button copies the input exactly", async () => {
    await visit("more/visited-start");
    await page.click("[data-copies=input]");
    await page.waitForFunction(() => document.querySelector("[data-copies=input]").textContent === "Copied");
    await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    await page.keyboard.up("Control");
    assert.equal(await page.$eval("textarea", (it) => it.value), PAST_THE_SNAKE);
  });

  test("without its script both routes show, and no dead control does", async () => {
    const html = readFileSync(join(home, "more/visited-start.html"), "utf8");
    writeFileSync(join(home, "scriptless.html"), html.replace(/<script>.*/s, ""));
    await visit("scriptless");
    assert.deepEqual(await page.evaluate(marks), AFTER_ROLL[4]);
    assert.ok(await page.$$eval("button, input", (all) => all.every((it) => !it.checkVisibility())));
    assert.match(await text("main"), /Roll 2 breaks the rules/);
  });

  test("printing after stepping keeps the later rolls", async () => {
    const printed = async () => (await extractText(new Uint8Array(await page.pdf()), { mergePages: true })).text;
    await visit("more/visited-start");
    const whole = await printed();
    assert.match(whole, /Within reach in 3 rolls/);
    await stepTo(1);
    assert.equal(await printed(), whole);
  });
}

function pictures() {
  test("the routes differ in more than colour, and each leg has an arrowhead", async () => {
    await visit("more/thirtieth-jump-lost");
    assert.notEqual(await style(".best .trail", "strokeDasharray"), await style(".believed .trail", "strokeDasharray"));
    const widths = await page.$$eval(".leg", (all) => all.map((it) => it.querySelector(".arrow").getBoundingClientRect().width));
    assert.ok(widths.length > 1 && widths.every((width) => width > 6), String(widths));
  });

  test("a busy board on a dark phone is legible, and says which jump was lost", async () => {
    await visit("more/thirtieth-jump-lost", { size: PHONE, dark: true });
    const lost = `snake ${(await text("#input")).trim().split("\n").at(-1).replace(" ", "→")}`;
    assert.ok((await text(".legend")).includes(`Lost: ${lost}`));
    const byJump = await page.evaluate(contrasts);
    const faded = Object.values(byJump).filter((contrast) => contrast < 2).length;
    const clear = Object.values(byJump).filter((contrast) => contrast >= 4.5).length;
    assert.ok(byJump[lost] >= 4.5 && faded >= 15 && faded + clear === 30, JSON.stringify(byJump));
    assert.ok((await page.evaluate(smallestText, ".numbers text")) >= 10);
  });

  test("the current roll stands out from the earlier ones", async () => {
    await visit("more/visited-start");
    await stepTo(2);
    const width = async (roll) => parseFloat(await style(`.best.leg[data-roll="${roll}"] .trail`, "strokeWidth"));
    assert.ok((await width(2)) > 1.5 * (await width(1)));
    assert.ok((await style('.best.leg[data-roll="1"]', "opacity")) < (await style('.best.leg[data-roll="2"]', "opacity")));
  });

  test("a hover or a tap picks out one jump", async () => {
    await visit("more/thirtieth-jump-lost", { size: PHONE, dark: true });
    const clear = async () => Object.entries(await page.evaluate(contrasts)).filter((it) => it[1] > 2).map((it) => it[0]);
    const atFirst = await clear();
    const [one, other] = await page.$$eval(".jump.minor", (all) => all.map((it) => it.dataset.jump));
    await page.hover(`.start[data-jump="${one}"]`);
    assert.deepEqual([await clear(), await text("#status")], [[one], `The ${one}`]);
    await page.hover("#status");
    assert.deepEqual(await clear(), atFirst);
    await page.tap(`.start[data-jump="${other}"]`);
    await page.waitForSelector(".picked");
    assert.deepEqual([await clear(), await text("#status")], [[other], `The ${other}`]);
  });

  test("a large board fits, and every roll of it is in view", async () => {
    for (const name of LARGE) {
      for (const size of [PHONE, LAPTOP]) {
        await visit(name, { size });
        const rolls = await page.$eval("#slider", (it) => Number(it.max));
        await page.click("#start");
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        for (let roll = 1; roll <= rolls; roll++) {
          await page.$eval("#next", (it) => it.click());
          const parts = ["#board .paper", "#board .counter.now", "#stepper", "#status"];
          assert.deepEqual(await page.evaluate(outOfView, parts), [], `${name} at ${size.width}, roll ${roll}`);
        }
        assert.ok((await page.evaluate(smallestText, ".numbers text")) >= 8, name);
      }
    }
  });

  test("on a laptop the board, its controls, the status line and the legend fit the first screen", async () => {
    for (const name of [...SAMPLE, ...LARGE]) {
      await visit(name);
      assert.deepEqual(await page.evaluate(outOfView, ["h1", "#board", "#stepper", "#status", "#way-1 .legend"]), [], name);
    }
    await visit("hunt/zero-cost-bfs");
    assert.deepEqual(await page.evaluate(outOfView, ["#board .flag"]), []);
  });

  test("the mark of a bad move covers no number or label", async () => {
    for (const [name, word] of [["visited-start", "illegal"], ["zero-cost-bfs", "wasted"], ["greedy", "wasted"]]) {
      await visit(`hunt/${name}`, { size: PHONE });
      assert.equal(await count("#board .flag"), 1);
      assert.deepEqual(await page.evaluate(coveredByFlags), []);
      assert.match(await text(".legend"), new RegExp(`Roll \\d+, on \\d+: ${word}`));
    }
  });

  test("a runaway's queue and its growth show while stepping", async () => {
    await visit("hunt/flag-bfs");
    await stepTo(5);
    const length = await page.$eval(".bar.now title", (it) => it.textContent.replace("Roll 5: ", ""));
    assert.match(await text("#status"), new RegExp(`Entries in its queue: ${length} \\(× 2\\.\\d\\)`));
    await page.focus("#slider");
    await page.keyboard.press("End");
    assert.match(await text("#status"), /over 512 MB/);
  });

  test("on a small phone every page fits, and follows dark mode", async () => {
    const red = async () => Number((await style("body", "backgroundColor")).match(/\d+/)[0]);
    for (const name of [...SAMPLE, ...SOUND, ...LARGE, "hunt/index", "check/index", "check/crash-py"]) {
      await visit(name, { size: { width: 320, height: 640 }, dark: true });
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 320, name);
      assert.ok((await red()) < 50);
    }
    await visit("hunt/index");
    assert.ok((await red()) > 200);
  });
}

function words() {
  test("each attempt shows its flawed line, its repair and where it comes from", async () => {
    for (const name of SAMPLE) {
      await visit(name, { size: PHONE });
      const above = await page.$$eval(".code mark", (all) => all.at(-1).previousElementSibling.innerText);
      assert.match(above, /\/\/ FLAW:/);
      assert.notEqual(await style(".code mark", "backgroundColor"), await style(".code span", "backgroundColor"));
      assert.ok((await count(".code ins")) > 0 || (await text("main")).includes("pub fn best_route"));
      assert.ok(await page.$$eval(".code", (all) => all.every((it) => it.scrollWidth <= it.clientWidth)));
      assert.match(await text("main"), /It comes from a Korean blog post.*reconstruction.*believed/s);
    }
  });

  test("the index tells the story, and leads to a report and back", async () => {
    await visit("hunt/index");
    assert.match(await text("header"), /how few.*-1 means.*"runs away" when/s);
    const cards = await texts(".cards li");
    const flawed = cards.filter((card) => /uniform \w+ boards/.test(card));
    assert.ok(flawed.length >= 7 && flawed.length === (await count(".cards .thumbnail")));
    assert.ok(cards.some((card) => /^reverse-bfs.*passed 100,000 boards/s.test(card)));
    for (const [link, title] of [['a[href="flag-bfs.html"]', /runs away/], ["nav a", /go wrong/]]) {
      await Promise.all([page.waitForNavigation(), page.click(link)]);
      assert.match(await text("h1"), title);
    }
  });

  test("greedy's story has the step at which it keeps its aim", async () => {
    await visit("hunt/greedy");
    await page.click('a[href="#way-2"]');
    assert.deepEqual(await page.evaluate(outOfView, ["#way-2 h2", "#board-2"]), []);
    assert.match(await text("#way-2 .sections"), /aims at square 95.*stops short on 94.*keeps aiming at 95/s);
    await page.click("#way-2 .up a");
    assert.deepEqual(await page.evaluate(outOfView, [".contents"]), []);
  });

  test("a roll off the board is marked, and drawn off it", async () => {
    await visit("more/greedy");
    assert.ok((await texts("#rolls td")).includes("3 + 6 = 9 ✕ overshoots"));
    const box = (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
    const counter = await box('.believed.counter[data-roll="2"]');
    assert.ok(counter.left >= (await box("#board")).left && counter.x + counter.width / 2 < (await box(".paper")).left);
  });

  test("a repaired program shows as passed, and its report as out of date", async () => {
    await visit("check/index");
    assert.deepEqual(await texts("h2"), ["Your programs"]);
    assert.match(await text("main"), /Passed \(1\)\s+repaired\.py\s+It passed/);
    await visit("check/repaired-py", { size: PHONE });
    assert.match(await text("#outdated"), /Out of date.*It passed/);
    assert.deepEqual(await page.evaluate(outOfView, ["#outdated"]), []);
  });

  test("a crash is told in the user's file, with its line and the end of its trace", async () => {
    await visit("check/crash-py");
    assert.match(await text("header"), /IndexError.*Line 4 of crash\.py.*return \[1, 2\]\[depth \+ 7\]/s);
    assert.doesNotMatch(await text("main"), /solution\.py/);
    assert.match(await text("#output"), /crash\.py.*IndexError: list index out of range$/s);
    assert.ok(await page.$eval("#output", (it) => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth));
  });

  test("long paths lose their middle, and a named fault is explained", async () => {
    await visit("check/index");
    const cut = (await texts("h4")).filter((title) => title.includes("…"));
    assert.deepEqual(cut, ["class/…/ann.py", "class/…/bob.py"]);
    assert.ok((await texts("h3")).some((title) => /^ladder-optional: .{10,} \(2\)$/.test(title)));
    await visit("check/ann-py");
    assert.match(await text("main"), /like ladder-optional, a flawed solver \(.{10,}\)/);
    assert.match(await text(".legend"), /Model's route/);
  });
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    /** No page may raise an error, or load anything but another page. */
    const trouble = [];
    before(async () => {
      browser = await launch();
      page = await browser.newPage();
      page.on("pageerror", (error) => trouble.push(error.message));
      page.on("console", (message) => trouble.push(message.text()));
      page.on("request", (request) => request.url().endsWith(".html") || trouble.push(request.url()));
    });
    afterEach(() => assert.deepEqual(trouble.splice(0), []));
    after(() => browser?.close());

    controls();
    pictures();
    words();
  });
}
