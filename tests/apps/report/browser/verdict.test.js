const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { example, finish, visit } = require("./harness.js");

const desktop = { viewport: { width: 1280, height: 900 } };
const phone = { viewport: { width: 390, height: 800 } };

after(finish);

/** The headline figures, each as its value and its name. */
function figures(page) {
  return page.locator("header .figures > div").evaluateAll((tiles) =>
    tiles.map((tile) => `${tile.querySelector("dd").textContent} ${tile.querySelector("dt").textContent}`));
}

test("a campaign leads with its verdict and its figures", () =>
  visit(["predict", example("ambush.txt")], desktop, async (page) => {
    assert.equal(await page.locator("h1").innerText(), "Defeat: the army falls at 2 after 4 days");
    assert.equal(await page.locator("header").getAttribute("data-tone"), "bad");
    assert.deepEqual(await figures(page),
      ["60 Radaiteran set out", "0 left standing", "4 days", "1 battle", "120 turns"]);
  }));

test("a figure of trillions keeps to one line on a phone", () =>
  visit(["battle", "1000000000000", "Wrives", "1000000000000", "Nortaichian"], phone, async (page) => {
    const heights = await page.locator("header dd").evaluateAll((values) => values.map((value) => value.offsetHeight));
    assert.equal(new Set(heights).size, 1);
    assert((await figures(page)).includes("0 of theirs left"));
  }));

test("the footer dates the run in the reader's words", () =>
  visit(["predict", example("ambush.txt")], { ...phone, locale: "es" }, async (page) => {
    assert.match(await page.locator("footer").innerText(), /registrada el \d+ de \p{L}+ de \d{4} por warcast/u);
    assert.doesNotMatch(await page.locator("body").innerText(), /\d{4}-\d\d-\d\d|\bseq\b/);
  }));

test("a plan that finds no win leads with that", () =>
  visit(["plan", example("ambush.txt"), "--budget", "1"], phone, async (page) => {
    assert.equal(await page.locator("h1").innerText(), "No winning route found: the search reached a limit.");
  }));

test("a lone battle names its rests and overrides", () =>
  visit(["battle", "3", "Wrives", "3", "Wrives", "--rests=2", "--set", "Wrives.damage=50"], phone, async (page) => {
    assert.match(await page.locator("header").innerText(), /They rest 2 times[^]*With Wrives.damage=50/);
  }));

test("a game's figures stand beside its verdict", () =>
  visit(["risk", "battle", "9", "2", "--rules=board", "--move-in=3", "--seed=4"], desktop, async (page, answer) => {
    assert((await figures(page)).includes(`${answer.attackers} attackers left`));
    assert.match(await page.locator(".findings").innerText(), /^3 troops move in/);
  }));
