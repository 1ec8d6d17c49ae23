// The picture of a battle, and its turns on paper.
const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { checkAccessibility } = require("../../../support/browsers");
const { example, finish, mapFile, visit, warcast } = require("./harness.js");

const phone = { viewport: { width: 390, height: 800 } };
const trillion = "1000000000000";

function duel(ours, theirs) {
  const scripts = ["Berserker", "Bramble", "Duelist", "Leech", "Viper"].filter((race) => [ours, theirs].includes(race));
  const plugins = scripts.flatMap((race) => ["--plugins", example(`races/${race.toLowerCase()}.lua`)]);
  return ["battle", "9", ours, "9", theirs, "--seed", "1", "--rests", "1", ...plugins];
}

/** Steps through a battle. For each turn and side: the shapes in the picture, and the labels over them. */
function watch(page, turns) {
  return page.locator(".battles").evaluate((player, count) => Array.from({ length: count }, () => {
    player.querySelectorAll(".controls button")[3].click();
    return [...player.querySelectorAll(".army")].map((army, side) => ({
      shapes: [...army.querySelectorAll("[data-sign]:has(*)")].map((shape) => shape.dataset.sign),
      labels: [...player.querySelectorAll(".signs ul")[side].children].map((label) => label.textContent),
    }));
  }), turns);
}

/** The cells of the turns' tables, and their notes, as they stand while the page is printed. */
function printedTurns(page) {
  return page.locator(".turns").evaluate((paper) => {
    window.dispatchEvent(new Event("beforeprint"));
    const rows = [...paper.querySelectorAll("tbody tr")].map((row) => [...row.cells].map((cell) => cell.textContent));
    const notes = [...paper.querySelectorAll(".left-out")].map((note) => note.textContent);
    window.dispatchEvent(new Event("afterprint"));
    return { rows, notes };
  });
}

/** By shape: the label that a logged turn calls for, over its actor or its target, or something false. */
const called = {
  actor: {
    strike: (turn) => turn.kind === "strike" && (turn.note || "strikes"),
    miss: (turn) => turn.kind === "miss" && "misses",
    hold: (turn) => turn.kind === "hold" && turn.note,
    healing: (turn) => turn.healed > 0 && `heals ${turn.healed}`,
    reflection: (turn) => turn.reflect && `−${turn.reflect} reflected`,
    recoil: (turn) => turn.recoil && `−${turn.recoil} recoil`,
    poison: (turn) => turn.poison_damage && `−${turn.poison_damage} poison`,
    again: (turn) => turn.again && "goes again",
    faint: (turn) => turn.unit_health === 0 && "fainted",
  },
  target: {
    dodge: (turn) => turn.damage_note === "dodge" && "dodge",
    wound: (turn) => turn.damage && [`−${turn.damage}`, turn.damage_note].filter(Boolean).join(" · "),
    guard: (turn) => turn.damage && turn.damage < turn.blow && `blocks ${turn.blow - turn.damage}`,
    poison: (turn) => turn.poison && "poisoned",
    faint: (turn) => turn.health === 0 && "fainted",
  },
};

after(finish);

for (const [ours, theirs, effects, browser] of [
  ["Berserker", "Bramble", ["strike", "wound", "recoil", "reflection", "again", "faint"], "firefox"],
  ["Viper", "Duelist", ["poison", "dodge"], "chromium"],
  ["Nortaichian", "Leech", ["healing", "miss", "hold", "guard"], "chromium"],
]) {
  test(`the picture shows ${effects.join(", ")} just when the log has them, in ${browser}`, () =>
    visit(duel(ours, theirs), { ...phone, browser }, async (page) => {
      const events = warcast("replay", "last").trim().split("\n").map((line) => JSON.parse(line));
      const turns = events.filter((event) => "unit_health" in event);
      const seen = await watch(page, turns.length);
      turns.forEach((turn, place) => {
        const [actor, target] = turn.side === "ours" ? seen[place] : seen[place].toReversed();
        // A unit that has fainted lies there until the next one is seen.
        const lying = !("target" in turn) && target.shapes.includes("faint");
        for (const [role, shown] of Object.entries(lying ? { actor } : { actor, target })) {
          const due = Object.entries(called[role]).filter(([, label]) => label(turn));
          assert.deepEqual(shown, { shapes: due.map(([shape]) => shape), labels: due.map(([, label]) => label(turn)) });
        }
      });
      const shapes = seen.flat().flatMap((side) => side.shapes);
      assert.deepEqual(effects.filter((effect) => !shapes.includes(effect)), []);
    }));
}

test("tokens bear their race's initial, and stay poisoned, in Spanish and in the dark", () =>
  visit(duel("Viper", "Bramble"), { ...phone, locale: "es", colorScheme: "dark" }, async (page) => {
    assert.deepEqual(await page.locator(".front text").allTextContents(), ["V", "B"]);
    assert.equal(await page.locator(".bubble").count(), 0);
    const [bite, answer] = await watch(page, 3);
    assert.deepEqual(bite[1].labels, ["−10 · thorns", "envenenado"]);
    assert.deepEqual(answer[1].labels, ["golpea", "−9 por veneno"]);
    assert(await page.locator(".army.enemy .bubble").first().isVisible());
    await checkAccessibility(page);
  }));

test("a mixed line shows who still stands, and whose turn it is, at every turn", () =>
  visit(["battle", "2", "Reralopes", "+", "3", "Wrives", "vs", "2", "Nortaichian", "+", "2", "Radaiteran"], phone,
    async (page, answer) => {
      const moments = await page.locator(".battles").evaluate((player, turns) => Array.from({ length: turns }, () => {
        player.querySelectorAll(".controls button")[3].click();
        const texts = (selector) => [...player.querySelectorAll(selector)].map((part) => part.textContent);
        const { height } = player.querySelector(".battlefield").getBoundingClientRect();
        return { fronts: texts(".tallies span"), lines: texts(".squads p"), height };
      }), answer.turns);
      const inTurn = (side) => [...new Set(moments.map(({ fronts }) => fronts[side]))];
      assert.deepEqual(inTurn(0), ["Ours · Reralopes", "Ours · Wrives"]);
      assert.deepEqual(inTurn(1), ["Theirs · Nortaichian", "Theirs · Radaiteran"]);
      const words = (squads) => squads.map(({ race, count }) => `${count}\u00a0${race}`).join(" + ");
      assert.deepEqual(moments.at(-1).lines, [answer.squads, answer.enemy_squads].map(words));
      assert.equal(new Set(moments.map(({ height }) => height)).size, 1);
      await checkAccessibility(page);
    }));

test("paper says a repeat once, and accounts for every turn", () =>
  visit(["battle", trillion, "Wrives", trillion, "Nortaichian"], phone, async (page) => {
    const { rows, notes } = await printedTurns(page);
    let next = 1;
    for (const [turn, story] of rows) {
      assert.equal(turn, next.toLocaleString("en"));
      next = 1 + Number((story.match(/up to turn ([\d,]+)/)?.[1] ?? turn).replaceAll(",", ""));
    }
    assert.equal(next, 2_000_000_000_000);
    assert.deepEqual(notes, []);
    assert.equal(await page.locator(".turns table").count(), 0);
  }));

test("paper keeps both ends of a long battle, and states its cap", () =>
  visit(["battle", "20000", "Nortaichian", "1", "Radaiteran", "--distance", "30"], phone, async (page) => {
    const { rows, notes } = await printedTurns(page);
    assert.equal(rows.length, 101);
    assert.match(rows[75][1], /^[\d,]+ turns are left out\.$/);
    assert.deepEqual(rows[100].slice(2), ["0", "1"]);
    assert.match(notes.join(), /^Paper has room for 100 rows/);
  }));

test("paper has a few of many battles, and says so", () => {
  const villages = Array.from({ length: 30 }, (_, place) => `${place + 1} 9 Reralopes enemy\n${place} ${place + 1} 1`);
  return visit(["predict", mapFile(["0 5000 Nortaichian own", "0 -> 30", ...villages])], phone, async (page) => {
    const { rows, notes } = await printedTurns(page);
    assert(rows.length <= 104);
    assert.match(notes.at(-1), /^Paper has room for 4 battles/);
  });
});
