// The Campaign screen, as a user drives it.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { deflateSync } = require("node:zlib");
const { address, button, checkAccessibility, desktop, phone, withApp } = require("./harness");

const duel = "a 50 Wrives own\nb 10 Reralopes enemy\na -> b\na b 3\n";
const ogre = (health) => `return { name = "Ogre", health = ${health}, damage = 30, range = {0, 5},
  take_turn = function(self) return strike(self.damage) end }`;

const editor = (page) => page.locator(".map-editor").getByRole("textbox").first();
const says = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const verdictSays = (page, text) => page.locator(".answer:not([inert]) .verdict h1", { hasText: text }).waitFor();
const openFile = (page, name, buffer) =>
  page.locator(".map-editor input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

async function typeMap(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

function linkTo(content) {
  const link = { name: "duel.txt", text: duel, flags: [], seed: "1", races: {}, ...content };
  return `${address}#map=${deflateSync(JSON.stringify(link)).toString("base64url")}`;
}

for (const [name, device, line, mend] of [
  ["a desktop, in English", desktop, "line 2", "did you mean 10?"],
  ["a phone, in Spanish", { ...phone, locale: "es" }, "línea 2", /¿.* 10\?/],
  ["Firefox", { ...desktop, browser: "firefox" }, "line 2", "did you mean 10?"],
]) {
  test(`the example opens answered, and the answer follows the typing, on ${name}`, () =>
    withApp(device, async (page) => {
      await verdictSays(page, "76");
      const drawing = await page.locator(".answer > .shared").nth(1).boundingBox();
      assert.ok(drawing.y + 250 < device.viewport.height, "the map is in view");

      await typeMap(page, duel.replace("10", "1O"));
      await says(page, mend);
      assert.match(await page.locator(".cm-lintRange-error").innerText(), /^b 1O/);
      assert.match(await page.locator(".answer[inert] h1").textContent(), /76/);
      await checkAccessibility(page);

      await button(page, line).click();
      await page.keyboard.press("Shift+Home");
      await page.keyboard.insertText("b 0 Reralopes enemy");
      await verdictSays(page, "50");
      await page.reload();
      await verdictSays(page, "50");
    }));
}

test("the keyboard alone finds a program's reading, and takes it up", () =>
  withApp(desktop, async (page) => {
    const tabTo = async (target) => {
      for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
        assert.ok(presses < 60, "Tab reaches it");
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(button(page, "My program differs"));
    await page.keyboard.press("Enter");
    await tabTo(page.getByLabel("Days", { exact: true }));
    await page.keyboard.type("22\n");
    await says(page, "None: only the roads count");
    await checkAccessibility(page);
    await tabTo(button(page, "Use this reading").first());
    await page.keyboard.press("Enter");
    await verdictSays(page, "22");
    await says(page, "behaves like the rules in force");
    await tabTo(editor(page));
    await tabTo(button(page, "Remove --rule stop-days=none"));
    await page.keyboard.press("Enter");
    await verdictSays(page, "25");
  }));

test("a reading's first difference is in the reader's language", () =>
  withApp({ ...phone, locale: "es" }, async (page) => {
    await button(page, "Mi programa difiere").click();
    await page.getByLabel("Días", { exact: true }).fill("22");
    await button(page, "Buscar la lectura").click();
    assert.match(await page.locator(".versions", { hasText: "Cómo se nota" }).first().innerText(), /día/);
  }));

test("a run is recorded once, and typing is not", () =>
  withApp(desktop, async (page) => {
    await typeMap(page, duel);
    await verdictSays(page, "4 days");
    await page.getByLabel("Examples").selectOption({ label: "An ambush, and a way round" });
    await verdictSays(page, /defeat/i);
    await button(page, "Blow by blow").dblclick();
    await says(page, "as run 1.");
    await button(page, "The cheapest win").click();
    await says(page, "as run 2.");
    await checkAccessibility(page);
    await page.reload();
    await button(page, "Keep this run").click();
    await says(page, "as run 1.");
    await page.getByText("Maps set aside").click();
    await button(page, "Bring it back").click();
    await verdictSays(page, "4 days");
    await button(page, "Keep this run").click();
    await says(page, "as run 3.");
  }));

test("a race that rolls keeps its seed, and offers another roll and the odds", () =>
  withApp(desktop, async (page) => {
    await typeMap(page, duel);
    await page.locator(".rules-form summary", { hasText: "Reralopes" }).click();
    await page.getByLabel("Any, by the toss of a coin").check();
    await says(page, "Its seed, 1,");
    await button(page, "The exact odds").click();
    await says(page, "These odds are exact.");
    await checkAccessibility(page);
    await button(page, "Roll again").click();
    await says(page, /Its seed, \d\d+,/);
  }));

test("files are read by the engine, refused with a cause, and never replace a map for good", () =>
  withApp(desktop, async (page) => {
    const named = duel.replaceAll(/\bb\b/g, "Ávila");
    await openFile(page, "-warcast.db", Buffer.from(`\ufeff${named}`, "utf16le"));
    await verdictSays(page, "4 days");
    const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    assert.equal(fs.readFileSync(await saved.path(), "utf8"), named);

    await openFile(page, "photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
    await says(page, "photo.png was not opened");
    await openFile(page, "vast.txt", Buffer.alloc(20_000_001, "#"));
    await says(page, "more than 20 MB");
    await openFile(page, "large.txt", Buffer.from(duel.replace("b 3", "b 8") + "# a comment\n".repeat(50_000)));
    await verdictSays(page, "9 days");
    await says(page, "too large for the browser to keep");
    await button(page, "Undo").click();
    await verdictSays(page, "4 days");
  }));

test("a link carries a map, its rules and its races, and asks before it replaces any", () =>
  withApp(desktop, async (page) => {
    const text = duel.replace("Reralopes", "Ogre");
    await page.goto(linkTo({ text, flags: ["--rule", "stop-days=none"], races: { "Ogre.lua": ogre(10) } }));
    await button(page, "Open it").click();
    await verdictSays(page, "3 days");
    await button(page, "Share").click();
    const shared = await page.getByLabel("Link to this map").inputValue();

    const rival = linkTo({ text, races: { "Ogre.lua": ogre(90_000) } });
    await page.goto(rival);
    await checkAccessibility(page);
    await button(page, "Open it, and keep my races").click();
    await verdictSays(page, /victory.*4 days/i);
    await page.goto(rival);
    await button(page, "Open it, and replace my races").click();
    await verdictSays(page, /defeat/i);

    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(shared);
    await button(page, "Open it").click();
    await verdictSays(page, /victory.*3 days/i);
  }));

test("a damaged link gets a message, and changes nothing", () =>
  withApp(desktop, async (page) => {
    const whole = linkTo({});
    for (const link of [
      whole.slice(0, -12), `${whole.slice(0, -4)}AAAA`, `${address}#map=%%%`,
      linkTo({ flags: ["--db", "other.db"] }), linkTo({ flags: ["--recruit", "other.txt"] }),
      linkTo({ races: { "../Ogre.lua": ogre(10) } }), linkTo({ text: 7 }), linkTo({ text: "#".repeat(2_000_000) }),
    ]) {
      await page.goto(link);
      await page.getByRole("alert").filter({ hasText: "This link is damaged" }).getByRole("button").click();
    }
    await verdictSays(page, "76");
  }));
