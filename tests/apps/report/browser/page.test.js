const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { example, finish, mapFile, visit, warcast } = require("./harness.js");

/** @typedef {import("playwright-core").Page} Page */

const desktop = { viewport: { width: 1280, height: 900 } };
const trillion = "1000000000000";
const phone = { viewport: { width: 320, height: 640 } };

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allTextContents();
/** @type {(page: Page) => Promise<string>} */
const caption = (page) => page.locator(".caption").innerText();
/** @type {(number: number) => string} */
const grouped = (number) => number.toLocaleString("en");
/** @type {() => any[]} */
const loggedEvents = () => warcast("replay", "last").trim().split("\n").map((line) => JSON.parse(line));

/**
 * @param {Page} page
 * @param {string} box
 * @param {string} text
 */
async function type(page, box, text) {
  if (!await page.getByLabel(box).isVisible()) {
    await page.getByText("Find a turn").click();
  }
  await page.getByLabel(box).fill(text);
  await page.keyboard.press("Enter");
}

after(finish);

test("a campaign shows its verdict and strength", () =>
  visit(["predict", example("reconquest.txt")], desktop, async (page) => {
    assert.deepEqual(await texts(page, "h1"), ["Victory: 76 warriors reach 4 in 25 days"]);
    assert((await texts(page, ".strength .detail")).includes("76 left"));
  }));

test("a page in Spanish has its words, plurals and digits", () =>
  visit(["battle", "3000", "Wrives", "2000", "Nortaichian"], { ...phone, locale: "es" }, async (page) => {
    assert.equal(await page.locator("html").getAttribute("lang"), "es");
    assert.deepEqual(await texts(page, ".tallies b"), ["3.000", "2.000"]);
    assert.equal(await page.getByTitle("2 turnos por segundo").count(), 1);
    await page.getByLabel("Último turno").click();
    assert.match(await caption(page), /^Turno [\d.]+ de [\d.]+.*\n.* se desmaya\./);
    assert.doesNotMatch(await page.locator("body").innerText(), /\b(the|of|turns?|left|health|with|by)\b/i);
  }));

test("the keyboard alone works the player", () =>
  visit(["predict", example("reconquest.txt")], desktop, async (page) => {
    await page.clock.install();
    /** @param {string[]} keys */
    const press = async (...keys) => {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    };
    await page.getByLabel("Previous turn").focus();
    await press("Tab", "Tab", "Enter");
    assert.match(await caption(page), /^Turn 1 of .*\nOur #1 holds \(meditating\)\.$/);
    await press("Tab", "Tab", "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.match(await caption(page), /^Turn 2 of /);

    await press("Tab", "End", "Shift+Tab", "Space");
    await page.clock.runFor(11_000);
    assert.match(await caption(page), /Won in/);
    assert.deepEqual(await texts(page, ".play"), ["Play"]);

    await page.getByLabel("Watch battle 2").focus();
    await press("Enter", "End");
    assert.match(await caption(page), /with 76 warriors left/);
  }));

test("every turn in the player is the one in the log", () =>
  visit(["battle", "9", "Reralopes", "6", "Nortaichian", "--rests", "1"], desktop, async (page, answer) => {
    const turns = loggedEvents().filter((event) => "unit_health" in event);
    const shown = await page.getByLabel("Next turn").evaluate((button, count) => Array.from({ length: count }, () => {
      button.dispatchEvent(new Event("click"));
      return document.querySelector(".caption")?.lastChild?.textContent ?? "";
    }), turns.length);
    turns.forEach(({ kind, side, unit, target, blow, health }, place) => {
      const faints = health === 0 ? ` \\w+ #${target} faints` : "(?!.*faints)";
      const strike = `strikes \\w+ #${target} for ${blow}\\b.*leaving ${health}(;[^.]*)?\\.${faints}`;
      const deed = kind === "strike" ? strike : kind;
      assert.match(shown[place], new RegExp(`^${side.slice(0, -1)} #${unit} ${deed}`, "i"));
    });
    assert.deepEqual(await texts(page, ".tallies b"), [answer.survivors, answer.enemy_survivors].map(grouped));
    assert.equal(await page.locator(".map").count(), 0);
  }));

test("the player steps through the middle of a repeat", () =>
  visit(["battle", trillion, "Reralopes", trillion, "Nortaichian"], phone, async (page, answer) => {
    await page.getByRole("slider").fill("3777");
    await page.getByRole("slider").press("ArrowRight");
    const told = await caption(page);
    assert.doesNotMatch(await page.locator(".battles").innerText(), /seq/);
    assert.match(told, /repeat [\d,]+ of [\d,]+ of a cycle/);

    const seq = (await texts(page, ".finder > .hint")).join().match(/seq (\d+)/)?.[1] ?? "";
    const { side, unit, kind } = JSON.parse(warcast("replay", "last", "--from", seq, "--limit", "1"));
    assert.match(told, new RegExp(`\n${side.slice(0, -1)} #${grouped(unit)} ${kind}`, "i"));

    await page.getByLabel("Last turn").click();
    assert.deepEqual(await texts(page, ".tallies b"), [answer.survivors, answer.enemy_survivors].map(grouped));
    assert.equal(await page.locator(".left-out").count(), 0);
  }));

for (const browser of /** @type {const} */ (["chromium", "firefox"])) {
  test(`a turn is found by its number or its seq, in ${browser}`, () =>
    visit(["predict", example("reconquest.txt")], { ...desktop, browser }, async (page) => {
      const events = loggedEvents();
      const turns = events.filter((event) => "unit_health" in event);
      for (const { seq, side, unit } of [turns.at(-1), turns[0], turns[100]]) {
        await type(page, "Go to seq", String(seq));
        assert.match(await caption(page), new RegExp(`\n${side.slice(0, -1)} #${unit} `, "i"));
        assert.deepEqual(await texts(page, ".finder > .hint"), [`In the log, this turn has seq ${seq}.`]);
      }
      await type(page, "Go to turn", "7");
      const seventh = await caption(page);
      assert.match(seventh, /^Turn 7 of/);

      const faint = events.find((event) => event.kind === "faint").seq;
      for (const [box, typed, refusal] of [
        ["Go to seq", String(faint), `No turn on this page has seq ${faint}: it is no turn, or it was left out. ` +
          `The nearest has seq ${faint - 1}.`],
        ["Go to turn", "0", "There is no turn 0: this battle has "],
        ["Go to turn", "1,000,000", "There is no turn 1,000,000: this battle has "],
        ["Go to turn", "1.5", "“1.5” is not a whole number."],
      ]) {
        await type(page, box, typed);
        assert((await page.getByRole("alert").innerText()).startsWith(refusal), refusal);
        assert.equal(await caption(page), seventh);
      }
    }));

  test(`keys and typing reach any of two trillion turns, in ${browser}`, () =>
    visit(["battle", trillion, "Wrives", trillion, "Nortaichian"], { ...phone, browser }, async (page) => {
      for (const [key, turn] of Object.entries({
        ArrowRight: 1, Home: 0, PageUp: 199_999_999_999, End: 1_999_999_999_999, PageDown: 1_800_000_000_000,
      })) {
        await page.getByRole("slider").press(key);
        assert((await caption(page)).startsWith(`Turn ${grouped(turn)} of`), key);
      }
      await type(page, "Go to turn", "1,234,567,890,123");
      assert.match(await caption(page), /^Turn 1,234,567,890,123 of/);
    }));
}

test("the player says which turns were left out", () =>
  visit(["battle", "20000", "Nortaichian", "1", "Radaiteran", "--distance", "30"], desktop, async (page) => {
    assert.match((await texts(page, ".left-out")).join(), /^Showing [\d,]+ of this battle's 40,\d+ turns/);
    const gap = await page.getByLabel("Next turn").evaluate((button) => {
      const told = () => document.querySelector(".caption")?.textContent ?? "";
      for (let step = 0; step < 1000 && !told().includes("left out"); ++step) {
        button.dispatchEvent(new Event("click"));
      }
      return told();
    });
    assert.match(gap, /[\d,]+ turns left out before this/);

    const kept = Number(gap.match(/^Turn ([\d,]+)/)?.[1].replaceAll(",", ""));
    await type(page, "Go to turn", String(kept - 1));
    assert.equal(await page.getByRole("alert").innerText(), `Turn ${grouped(kept - 1)} was left out, ` +
      `to keep the page small. The nearest on the page is turn ${grouped(kept)}.`);
  }));

test("hostile names stay text", () => {
  const names = ["</script><b>", "<img/src=x>", "=1+1", "<!--<script>"];
  const map = mapFile([
    ...names.map((name, place) => `"${name}" ${place === 0 ? "90 Wrives own" : "1 Wrives enemy"}`),
    ...names.slice(1).map((name, place) => `"${names[place]}" "${name}" 1`),
    `"${names[0]}" -> "${names[3]}"`,
  ]);
  return visit(["predict", map], desktop, async (page) => {
    assert.match(await page.locator("h1").innerText(), /reach <!--<script> in/);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.locator("script").count(), 2);
  });
});

test("a route of 10,000 stops fits a phone", () => {
  const villages = Array.from({ length: 10_000 }, (_, place) =>
    `${place + 1} 1 Reralopes ${place % 5 === 0 ? "enemy" : "ally"}\n${place} ${place + 1} 1`);
  return visit(["predict", mapFile(["0 1000000 Nortaichian own", "0 -> 10000", ...villages])], phone, async (page) => {
    const notes = (await texts(page, ".left-out")).join("\n");
    assert.match(notes, /100 of 2,000 battles/);
  });
});

test("a page follows a dark theme", () =>
  visit(["predict", example("ambush.txt")], { ...phone, colorScheme: "dark" }, async (page) => {
    assert.match(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), /^rgb\(\d\d, /);
  }));

test("an unreachable goal has a map and nothing to play", () =>
  visit(["predict", example("island.txt")], phone, async (page) => {
    assert.deepEqual(await texts(page, "h2"), ["The map"]);
  }));
