// The page on a phone and on paper, as the browsers lay it out.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { after, test } = require("node:test");
const { checkAccessibility, example, finish, mapFile, visit } = require("./harness.js");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {"chromium" | "firefox"} Browser */

const viewport = { width: 390, height: 800 };
const desktop = { width: 1280, height: 900 };
const trillions = () => ["battle", "1000000000000", "Wrives", "1000000000000", "Nortaichian"];
const risk = () => ["risk", "battle", "20", "15", "--rules", "board", "--seed", "4"];

/**
 * A march along a chain of villages, whose names and garrisons grow longer.
 * @param {number} stops
 * @param {number} warriors
 */
function chain(stops, warriors) {
  const races = ["Reralopes", "Nortaichian", "Radaiteran"];
  const name = (/** @type {number} */ place) => `Villa${"nueva".repeat(place % 5)}${place}`;
  const villages = Array.from({ length: stops }, (_, place) => [
    `${name(place + 1)} ${Math.ceil(warriors / stops / 9) + place} ${races[place % 3]} ${place % 4 ? "enemy" : "ally"}`,
    `${name(place)} ${name(place + 1)} ${1 + place ** 3}`,
  ]);
  const start = [`${name(0)} ${warriors} Wrives own`, `${name(0)} -> ${name(stops)}`];
  return ["predict", mapFile([...start, ...villages.flat()])];
}

/**
 * Whatever sticks out of its card, or hides some of itself. The map pans, and has tests of its own.
 * @param {Page} page
 */
function clipped(page) {
  return page.locator(".card:not(.map)").evaluateAll((cards) => cards.flatMap((card) => {
    const room = card.getBoundingClientRect();
    return [...card.querySelectorAll("*")].filter((part) => {
      const { left, right, width } = part.getBoundingClientRect();
      const scrolls = part instanceof HTMLElement && getComputedStyle(part).overflow !== "visible" &&
        part.textContent !== "" && !part.matches("select, .visually-hidden");
      const overfull = part.matches("td, button") && part.scrollWidth > part.clientWidth + 1;
      return width > 0 && (left < room.left || right > room.right || scrolls || overfull);
    }).map((part) => `${part.tagName} ${part.textContent}`);
  }));
}

/**
 * Prints on A4. Lengths are in points.
 * @param {Page} page
 * @param {Browser} browser
 */
async function print(page, browser) {
  // Playwright hands Firefox a number of inches, which it reads as centimetres.
  const input = await page.pdf(browser === "firefox" ? { width: "21in", height: "29.7in" } : { format: "A4" });
  const boxes = execFileSync("pdftotext", ["-bbox", "-", "-"], { input }).toString();
  const words = [...boxes.matchAll(/<word xMin="(.*)" yMin="(.*)" xMax="(.*)" yMax="(.*)">(.*)<\/word>/g)].map(
    ([, left, top, right, bottom, text]) => ({ text, left: +left, right: +right, height: +bottom - +top }));
  assert.match(boxes, /<page width="59[56]/);
  return { pages: boxes.split("<page ").length - 1, words };
}

/**
 * Every figure of the tables is on the paper, whole, within the margins and legible; and no control is.
 * @param {Page} page
 * @param {Browser} browser
 */
async function checkPaper(page, browser) {
  const { pages, words } = await print(page, browser);
  assert.deepEqual(words.filter(({ left, right }) => left < 30 || right > 566), []);
  const printed = words.map(({ text }) => text);
  const ticks = await page.locator(".chart .tick").allTextContents();
  assert.deepEqual(words.filter(({ text, height }) => ticks.includes(text) && /\p{L}/u.test(text) && height < 8), []);

  const values = await page.locator("td.number").allTextContents();
  const unread = [...printed];
  for (const number of values.flatMap((value) => value.split(" ")).filter((word) => /^[\d.,%;:]+$/.test(word))) {
    assert(unread.includes(number), `${number} is not printed`);
    unread.splice(unread.indexOf(number), 1);
  }
  assert.doesNotMatch(printed.join(" "), /\b(Play|Reproducir|Watch|Ver|Show all|Mostrar|Go to|Ir al)\b/);
  return { pages, text: printed.join(" ") };
}

/**
 * Plays, pauses and steps, with the page scrolled as far as it can be with the buttons in view.
 * @param {Page} page
 */
async function checkStillButtons(page) {
  const places = await page.locator(".controls").first().evaluate((controls) => {
    controls.scrollIntoView({ behavior: "instant" });
    const [first, back, play, forward, last] = controls.querySelectorAll("button");
    return [first, play, play, ...Array(18).fill(forward), last, back, play, first].map((button) => {
      button.click();
      return JSON.stringify([...controls.querySelectorAll("button, input, select")].map((control) =>
        control.getBoundingClientRect()));
    });
  });
  assert.equal(new Set(places).size, 1);
}

/** @type {{name: string, command: () => string[], views: [Browser, string][], pages?: number, text?: RegExp}[]} */
const runs = [
  {
    name: "the classic example",
    command: () => ["predict", example("reconquest.txt")],
    views: [["chromium", "en"], ["firefox", "es"]],
    pages: 4,
  },
  {
    name: "the ambush",
    command: () => ["predict", example("ambush.txt")],
    views: [["chromium", "en"], ["firefox", "es"]],
    pages: 4,
  },
  {
    name: "the march through Castile",
    command: () => ["predict", example("castile.txt")],
    views: [["chromium", "es"]],
    pages: 4,
  },
  { name: "a trillion a side", command: trillions, views: [["chromium", "es"], ["firefox", "en"]], pages: 2 },
  {
    name: "a Risk battle of 16 waves",
    command: risk,
    views: [["chromium", "en"], ["firefox", "es"]],
    text: / 15 1 : 3 16 0 : 3 /,
  },
  { name: "a short march of billions", command: () => chain(4, 900_000_000_000), views: [["chromium", "en"]] },
  { name: "a long march", command: () => chain(32, 5000), views: [["chromium", "es"]] },
];

after(finish);

for (const { name, command, views, pages = 9, text = /./ } of runs) {
  for (const [browser, locale] of views) {
    test(`${name} fits a phone and A4, in ${browser} (${locale})`, () =>
      visit(command(), { viewport, browser, locale }, async (page) => {
        await checkStillButtons(page);
        const paper = await checkPaper(page, browser);
        assert(paper.pages <= pages, `${paper.pages} pages`);
        assert.match(paper.text, text);
        assert.deepEqual(await clipped(page), []);
      }));
  }
}

for (const colorScheme of ["light", "dark"]) {
  for (const [name, command, size] of [
    ["a plan on a desktop", () => ["plan", example("ambush.txt")], desktop],
    ["a defeat on a phone", () => ["predict", example("ambush.txt")], viewport],
    ["a Risk battle on a phone", risk, viewport],
  ]) {
    test(`axe finds nothing serious in ${name}, in the ${colorScheme} theme`, () =>
      visit(command(), { viewport: size, colorScheme }, checkAccessibility));
  }
}

test("a phone gets a short table, whose rows open by keyboard to show the rest", () =>
  visit(["predict", example("reconquest.txt")], { viewport }, async (page) => {
    const table = page.getByRole("table", { name: "By race" });
    const names = await table.locator("th").allTextContents();
    const values = await table.locator("tbody tr").first().locator("td[data-column]").allTextContents();
    const shown = await table.locator("th:visible").allTextContents();
    assert.deepEqual(shown, ["Side", "Race", "Damage", "Losses"]);

    await table.getByRole("button", { name: /^More about ours/ }).first().press("Enter");
    const isLeftOut = (_, place) => !shown.includes(names[place]);
    assert.deepEqual(await table.locator("dt").allTextContents(), names.filter(isLeftOut));
    assert.deepEqual(await table.locator("dd").allTextContents(), values.filter(isLeftOut));
    await checkAccessibility(page);

    await page.setViewportSize(desktop);
    await table.locator("dl").waitFor({ state: "detached" });
    assert.deepEqual(await table.locator("tbody tr").first().locator("td:visible").allTextContents(), values);
  }));

test("a long table folds behind a button, and paper gets its two ends and a note", () =>
  visit(chain(90, 5000), { viewport: desktop }, async (page) => {
    const rows = page.getByRole("table", { name: "By battle" }).locator("tbody tr:visible");
    assert.equal(await rows.count(), 10);
    await page.getByRole("button", { name: "Show all 134 rows" }).click();
    assert.equal(await rows.count(), 134);
    assert.deepEqual(await clipped(page), []);

    const { pages, words } = await print(page, "chromium");
    assert.match(words.map(({ text }) => text).join(" "), /Only the first 80 and the last 20 of 134 rows are printed/);
    assert(pages <= 20, `${pages} pages`);
    await page.emulateMedia({ media: "print" });
    assert.equal(await rows.count(), 100);
  }));

test("a report that leaves the page, even in mid-play, leaves nothing behind", () =>
  visit(trillions(), { viewport: desktop }, async (page) => {
    await page.evaluate(() => {
      const report = document.querySelector(".report");
      report.querySelector(".controls .play").click();
      report.remove();
      globalThis.removed = new WeakRef(report);
    });
    const deadline = AbortSignal.timeout(30_000);
    while (await page.evaluate(() => globalThis.removed.deref() !== undefined)) {
      deadline.throwIfAborted();
      await page.requestGC();
    }
  }));
