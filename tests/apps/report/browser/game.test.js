// A game's page: the waves and the luck of a Risk battle, and the events of any other game.
const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { checkAccessibility, finish, fixtures, visit, warcast } = require("./harness");

after(finish);

const phone = { viewport: { width: 390, height: 844 } };
const desktop = { viewport: { width: 1280, height: 900 } };

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} words */
const battle = (words) => ["risk", "battle", ...words.split(" ")];

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allTextContents();

/** The faces as they are drawn: "•3" is three pips, and "3" the numeral. */
const faces = (/** @type {Page} */ page, /** @type {string} */ selector) =>
  page.locator(selector).evaluateAll((dice) =>
    dice.map((die) => die.textContent || `•${die.querySelectorAll(":scope > circle").length}`));

for (const browser of /** @type {const} */ (["chromium", "firefox"])) {
  test(`the keyboard steps through each wave's dice and armies, in ${browser}`, () =>
    visit(battle("12 9 --rules classic --seed 1"), { ...phone, browser }, async (page) => {
      const events = warcast("replay", "last").trim().split("\n").map((line) => JSON.parse(line));
      const waves = events.filter((event) => event.kind === "wave");
      for (const [place, wave] of waves.entries()) {
        const before = waves[place - 1] ?? events[0];
        assert.deepEqual(await texts(page, ".wave-caption b"), [`Wave ${place + 1} of ${waves.length}`]);
        assert.deepEqual(await faces(page, ".wave .die.attack"), wave.attack.map((face) => `•${face}`));
        assert.deepEqual(await faces(page, ".wave .die.defence"), wave.defence.map((face) => `•${face}`));
        assert.deepEqual(await texts(page, ".wave-troops"), [wave.attackers, wave.defenders].map(String));
        assert.equal(await page.locator(".wave .attack .die-cross").count(), before.attackers - wave.attackers);
        assert.equal(await page.locator(".wave .defence .die-cross").count(), before.defenders - wave.defenders);
        await page.getByRole("slider").press("ArrowRight");
      }
      assert.deepEqual(await texts(page, ".game .legend li"), ["attackers", "defenders"]);
    }));
}

for (const [rules, crossed] of Object.entries({ classic: [["•4", "•2"], []], zombies: [["•2"], ["•4"]] })) {
  test(`a tie is lost as the ${rules} rules say, and the third die is set aside`, () =>
    visit(battle(`5 5 --rules ${rules} --rolls 4,3,4,2,1 --seed 1`), desktop, async (page) => {
      assert.deepEqual([await faces(page, ".wave .lost.attack"), await faces(page, ".wave .lost.defence")], crossed);
      assert.deepEqual(await faces(page, ".wave-spare .die"), ["•1"]);
    }));
}

test("other dice have numerals, and a modifier shows what was rolled, in Spanish and in the dark", () =>
  visit(battle("6 2 --rules bunker --attack-sides 8 --attack-dice 5 --rolls 4,2,8,7,3,2,1"),
    { ...phone, locale: "es", colorScheme: "dark" }, async (page) => {
      assert.deepEqual(await faces(page, ".wave li .die"), ["8", "•5", "7", "•2"]);
      assert.match(await page.locator(".wave-army.defence").innerText(), /−2 tenía 2\s+sacó 4\s2/);
      await checkAccessibility(page);
    }));

for (const [words, judgement] of [
  ["1 3 --rolls 1,1,1,6,1,1,6,1,6", /^The attacker was very lucky\.\s+Only 2% of/],
  ["3 1 --rolls 6,1,1,1,6,1,1,6,1", /^The defender was very lucky\.\s+Only 8% of/],
  ["2 1 --rolls 6,1,1,6,1", /^The defender was lucky\.\s+Only 25% of/],
  ["1 1 --rolls 6,1", /^Neither side was lucky\./],
]) {
  test(`the luck of ${words} is judged, once`, () =>
    visit(battle(String(words)), desktop, async (page) => {
      assert.match(await page.locator(".luck").innerText(), judgement);
      assert.doesNotMatch(await page.locator("main").innerText(), /Luck:/);
    }));
}

test("a blitz has luck and no waves, and a retreat has waves and no luck", async () => {
  await visit(battle("30 20 --balanced"), phone, async (page) =>
    assert.deepEqual(await texts(page, "h2"), ["Luck", "Troops"]));
  await visit(battle("30 20 --waves 2"), phone, async (page) =>
    assert.deepEqual((await texts(page, "h2")).slice(0, 2), ["Wave by wave", "Troops"]));
});

test("a wave that was taken back is struck out, and the player opens on one that counts", () =>
  visit(battle("9 9 --step"), { ...desktop, typed: "1 1 1 / 6 6 6\nu\n6 6 6 / 1 1 1\nr\n" }, async (page) => {
    assert.deepEqual(await texts(page, ".wave-troops"), ["6", "9"]);
    await page.locator(".wave-table .undone").click();
    assert.deepEqual(await texts(page, ".wave-caption :is(s, .badge)"), ["Wave 1", "taken back"]);
    assert.deepEqual(await texts(page, ".wave.undone .wave-troops"), ["9", "6"]);
    await checkAccessibility(page);
  }));

test("a long battle lists ten waves at a time, and both its ends on paper", () =>
  visit(battle("20000 12000 --seed 1"), phone, async (page, { waves }) => {
    const numbers = async () => (await texts(page, ".wave-table tbody th")).map((text) => +text.replace(",", ""));
    await page.getByLabel("Last wave").click();
    assert((await numbers()).length <= 10);
    assert.equal((await numbers()).at(-1), waves);

    await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
    const printed = await numbers();
    assert.deepEqual([printed.length, printed[0], printed.at(-1)], [30, 1, waves]);
  }));

test("a game that has no waves is played event by event", () =>
  visit(["coin", "toss", "3", "--call", "heads", "--plugins", fixtures], phone, async (page) => {
    await page.getByLabel("Last event").click();
    assert.match(await page.locator(".event-stage").innerText(), /^It lands .*\s+Event 3 of 3$/);
    await checkAccessibility(page);
  }));
