// The Races screen.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { button, checkAccessibility, desktop, goTo, phone, withApp } = require("./harness");

const editor = (page) => page.getByRole("textbox", { name: /Lua/ });

function script(turn, damage = 30) {
  return `return {\n  name = "Elves", weapon = "bow", health = 100, damage = ${damage}, range = {0, 9},
  take_turn = function(self) ${turn} end,\n}`;
}

const plainTurn = "return strike(self.damage)";

async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function createElves(page) {
  await goTo(page, "Races");
  await button(page, "Create the race").click();
  await page.getByRole("row", { name: /Wrives/ }).waitFor();
}

for (const browser of ["chromium", "firefox"]) {
  test(`a new race shows its odds and its fair value, in ${browser}`, () =>
    withApp({ ...desktop, browser }, async (page) => {
      await createElves(page);
      assert.match(await page.getByRole("row", { name: /Wrives/ }).innerText(), /0\.7%\s+0\.3%/);
      assert.doesNotMatch(await page.locator(".race-odds").innerText(), /100%/);
      await button(page, "Find the fair value").click();
      assert.equal(await page.locator(".race-fairest dd").innerText(), "14");
      await checkAccessibility(page);
    }));
}

test("on a phone, in Spanish and by keyboard, an example goes into a map", () =>
  withApp({ ...phone, locale: "es" }, async (page) => {
    await goTo(page, "Razas");
    await checkAccessibility(page);
    await page.getByRole("button", { name: /^Ogre/ }).press("Enter");
    await page.getByRole("row", { name: /Wrives.*%/ }).waitFor();
    await checkAccessibility(page);
    await button(page, "Usarla en un mapa").press("Enter");
    await page.getByText("1 100 Ogre propio").waitFor();
  }));

test("a unit is taken through steps, which follow the script and outlast a reload", () =>
  withApp(desktop, async (page) => {
    await createElves(page);
    await button(page, "Roll again").waitFor();
    await write(page, script('return strike(self.damage, {note = "<b>", recoil = 7})'));
    await button(page, "Start again").click();
    await button(page, "Attack").click();
    await page.getByLabel("The blow that it receives").fill("93");
    await button(page, "Hit for").click();
    const rows = page.locator(".race-trace tbody tr");
    await rows.filter({ hasText: "faints" }).waitFor();
    assert.deepEqual(await rows.locator("th, td").allTextContents(), [
      ...["Attack", "30", "", "93/100", "<b>, loses 7 to recoil"],
      ...["Hit for 93", "", "93", "0/100", "faints"],
    ]);
    assert.equal(await button(page, "Roll again").count(), 0);
    await checkAccessibility(page);

    await button(page, "Undo").click();
    await button(page, "Rest").click();
    await rows.filter({ hasText: "Rest" }).waitFor();
    await page.reload();
    await rows.first().waitFor();
    assert.deepEqual(await rows.locator("th").allTextContents(), ["Attack", "Rest"]);
  }));

test("faults are named on their lines, and the other screens keep the version that worked", () =>
  withApp(desktop, async (page) => {
    await createElves(page);
    await button(page, "Use it in a map").click();
    await goTo(page, "Races");
    const faults = [
      ["return strike(1", /'\)' expected/],
      ["while true do end", /does a loop never end/],
      ["local all = {} for i = 1, 1e6 do all[i] = ('x'):rep(90000) .. i end", /MiB/],
    ];
    for (const [turn, cause] of faults) {
      await write(page, script(turn));
      await page.locator(".faults li", { hasText: cause }).getByRole("button", { name: "line 3" }).waitFor();
      assert.match(await page.locator(".cm-lintRange-error").first().innerText(), /take_turn/);
    }
    await page.reload();
    await page.getByText("the other screens use the last version that worked").waitFor();
    await goTo(page, "Campaign");
    await page.locator(".verdict").waitFor();
    const complaints = page.locator(".notice.error, .notice.warning", { hasNotText: "Dice were rolled" });
    assert.deepEqual(await complaints.allTextContents(), []);
  }));

test("a race is renamed, downloaded, opened beside its namesake, and deleted only when confirmed", () =>
  withApp(desktop, async (page) => {
    await createElves(page);
    await write(page, script(plainTurn, 41));
    await button(page, "Rename").click();
    await page.getByLabel("The race's name").fill("Wrives");
    await button(page, "Save the name").click();
    await page.getByText(/is taken by Wrives/).waitFor();
    await page.getByLabel("The race's name").fill("Ñandúes");
    await button(page, "Save the name").click();
    await page.getByRole("heading", { name: "Ñandúes", exact: true }).waitFor();

    const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    const text = fs.readFileSync(await saved.path(), "utf8");
    assert.equal(text, script(plainTurn, 41).replace("Elves", "Ñandúes"));

    await button(page, "New race").click();
    const namesake = { name: "Ñandúes.lua", mimeType: "text/plain", buffer: Buffer.from(text.replace("41", "42")) };
    await page.locator("main input[type=file]").setInputFiles(namesake);
    await page.getByText(/its Ñandúes is left out/).waitFor();
    await button(page, "Delete").click();
    await button(page, "Cancel").click();
    await button(page, "Delete").click();
    await button(page, "Delete for good").click();
    const races = page.getByRole("group", { name: "Your races" }).getByRole("button");
    assert.deepEqual(await races.allTextContents(), ["Ñandúes", "+New race"]);
  }));
