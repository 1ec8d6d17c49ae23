const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { example, finish, visit, warcast } = require("./harness.js");

const desktop = { viewport: { width: 1280, height: 900 } };
const phone = { viewport: { width: 390, height: 800 } };

after(finish);

test("a plan's page gives its answer, in the page's language", () =>
  visit(["plan", example("ambush.txt")], { ...phone, locale: "es" }, async (page) => {
    const header = await page.locator("header").innerText();
    for (const finding of [/cae en 2 .* 4 días/, /6 días .* 8 días/, /óptim/i, /: 115/, /60 guerreros: ninguna/]) {
      assert.match(header, finding);
    }
  }));

test("a plan that finds no win leads with that", () =>
  visit(["plan", example("ambush.txt"), "--budget", "1"], phone, async (page) => {
    assert.equal(await page.locator("h1").innerText(), "No winning route found: the search reached a limit.");
    assert.match(await page.locator(".findings").innerText(), /No route wins in under 8 days/);
  }));

test("the march has the days of arrival and of departure", () =>
  visit(["predict", example("reconquest.txt")], desktop, async (page) => {
    const days = (/** @type {string} */ column) => page.locator(`td[data-column="${column}"]`).allTextContents();
    assert.deepEqual(await days("Arrival day"), ["0", "10", "16", "24"]);
    assert.deepEqual(await days("Departure day"), ["0", "11", "17", "25"]);
  }));

test("a lone battle names its rests and overrides", () =>
  visit(["battle", "3", "Wrives", "3", "Wrives", "--rests=2", "--set", "Wrives.damage=50"], phone, async (page) => {
    assert.match(await page.locator("header").innerText(), /With Wrives.damage=50[^]*They rest 2 times/);
  }));

test("Risk has its troops and luck beside the verdict, and words for every event", () =>
  visit(["risk", "battle", "9", "2", "--rules=board", "--move-in=3", "--seed=4"], desktop, async (page, answer) => {
    const figures = await page.locator(".figures li").allTextContents();
    assert(figures.includes(`${answer.attackers} attackers left`));
    assert(figures.includes(`${(100 * answer.luck.win).toFixed(2)}% chance for the attacker`));
    assert.match(await page.locator(".findings").innerText(), /^3 troops move in.*\nLuck: /);

    await page.getByLabel("First event").click();
    for (const event of warcast("replay", "last").trim().split("\n").map((line) => JSON.parse(line))) {
      const tray = await page.locator(".tray").textContent();
      assert.equal(tray, event.kind === "wave" ? "attackdefence" : event.text);
      await page.getByLabel("Next event").dispatchEvent("click");
    }
  }));
