// The History screen, and the log that it shares with the command line.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { button, checkAccessibility, desktop, goTo, phone, root, see, withApp } = require("./harness");

const program = process.env.WARCAST_PROGRAM ?? path.join(root, "build/release/bin/warcast");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "warcast-history-"));
after(() => fs.rmSync(folder, { recursive: true }));

const fixture = (name) => ({ name, buffer: fs.readFileSync(path.join(root, "tests/fixtures/logs", name)) });
const runs = (page) => page.locator(".run-entry");

function native(log, ...words) {
  return JSON.parse(execFileSync(program, [...words, "--db", log, "--json"], { cwd: folder, stdio: "pipe" }));
}

function open(page, file) {
  return page.locator(".history input[type=file]").setInputFiles({ mimeType: "application/octet-stream", ...file });
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const file = path.join(fs.mkdtempSync(path.join(folder, "download-")), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

for (const browser of ["chromium", "firefox"]) {
  test(`a run is kept, replayed, verified and deleted, in Spanish on a phone, in ${browser}`, () =>
    withApp({ ...phone, browser }, async (page) => {
      await page.getByLabel("Language").selectOption("Español");
      await button(page, "Guardar esta ejecución").click();
      await see(page, "como ejecución 1");
      await goTo(page, "Historial");
      await runs(page).filter({ hasText: "Victoria: 76 guerreros" }).click();
      await page.getByRole("heading", { name: "Victoria: 76 guerreros" }).waitFor();
      await button(page, "Verificar").click();
      await see(page, "La ejecución 1 queda verificada");
      await button(page, "Eliminar").click();
      await button(page.getByRole("dialog"), "Eliminar").click();
      await see(page, "Aún no hay ejecuciones");
      await checkAccessibility(page);
    }));
}

test("each side verifies the other's runs, and a log of either schema takes more", () =>
  withApp(desktop, async (page) => {
    native("native.db", "risk", "battle", "12", "9", "--seed", "7");
    native("native.db", "plan", path.join(root, "docs/examples/ambush.txt"));
    const fresh = { name: "native.db", buffer: fs.readFileSync(path.join(folder, "native.db")) };
    await goTo(page, "History");
    for (const [file, count] of [[fresh, 2], [fixture("schema-1.db"), 9], [fixture("schema-2.db"), 14]]) {
      await open(page, file);
      if (file !== fresh) {
        await button(page, "Replace it").click();
      }
      await runs(page).nth(count - 1).waitFor();
      await button(page, "Verify all").click();
      await see(page, `Verified ${count} of ${count} runs.`);

      await goTo(page, "Campaign");
      await button(page, "Keep this run").click();
      await see(page, `as run ${count + 1}.`);
      await goTo(page, "History");
      const verified = native(await downloaded(page, "Download the log"), "verify", "--all");
      assert.deepEqual(verified.runs.map(({ ok }) => ok), Array(count + 1).fill(true));
    }
    await checkAccessibility(page);
  }));

test("a log that is refused, or not confirmed, leaves the present one", () =>
  withApp(desktop, async (page) => {
    const present = fixture("schema-1.db");
    const altered = (name, alter) => ({ name, buffer: alter(fixture("schema-2.db").buffer) });
    const [userVersion, applicationId] = [63, 68];
    await goTo(page, "History");
    await open(page, present);
    await see(page, "Opened schema-1.db, which holds 9 runs.");
    for (const [file, refusal] of [
      [altered("torn.db", (bytes) => bytes.fill(7, 40_960, 81_920)), /torn\.db.*damaged/],
      [altered("later.db", (bytes) => bytes.fill(99, userVersion, userVersion + 1)), /later\.db.*newer/],
      [altered("other.db", (bytes) => bytes.fill(1, applicationId, applicationId + 4)), /other\.db.*not a warcast/],
      [{ name: "<b>-notes.txt", buffer: Buffer.from("Buy dice.\n".repeat(20)) }, /<b>-notes\.txt.*not a warcast/],
      [{ name: "empty.db", buffer: Buffer.alloc(0) }, /empty\.db holds no runs/],
    ]) {
      await open(page, file);
      await see(page, refusal);
    }
    await open(page, fixture("schema-2.db"));
    assert.deepEqual(fs.readFileSync(await downloaded(page, "Download my present log first")), present.buffer);
    await checkAccessibility(page);
    await button(page, "Cancel").click();
    await page.reload();
    await see(page, "9 runs");
  }));

test("a run that no longer verifies says why, and still gives its report", () =>
  withApp(desktop, async (page) => {
    await goTo(page, "History");
    await open(page, fixture("release-1-maps.db"));
    await runs(page).filter({ hasText: "cells.txt" }).click();
    await button(page, "Verify").click();
    await see(page, "Run 4 cannot be played again");
    const report = await downloaded(page, "Save the report");
    assert.equal(path.basename(report), "warcast-4.html");
    assert.match(fs.readFileSync(report, "utf8"), /^<!doctype html>[^]*cells\.txt/i);
  }));

test("verifying all gives a line to a run that ends otherwise, and its map goes back to the editor", () =>
  withApp(desktop, async (page) => {
    const elves = (damage) => `return { name = "Elves", health = 100, damage = ${damage}, range = {0, 9},
      take_turn = function(self) return strike(self.damage) end }`;
    fs.writeFileSync(path.join(folder, "Elves.lua"), elves(300));
    fs.writeFileSync(path.join(folder, "wood.txt"),
      Buffer.from("León 9 Elves + 1 Reralopes own\nb 9 Wrives enemy\nLeón -> b\nLeón b 3\n", "latin1"));
    native("elves.db", "predict", "wood.txt", "--plugins", "Elves.lua");
    await goTo(page, "Races");
    await page.locator("input[type=file]")
      .setInputFiles({ name: "Elves.lua", mimeType: "text/plain", buffer: Buffer.from(elves(1)) });
    await page.getByRole("row", { name: /Wrives/ }).waitFor();

    await goTo(page, "History");
    await open(page, { name: "elves.db", buffer: fs.readFileSync(path.join(folder, "elves.db")) });
    await button(page, "Verify all").click();
    await see(page, /wood\.txt +victory, 2 survivors, 4 days +defeat, 4 days/);
    await checkAccessibility(page);
    await runs(page).click();
    await button(page, "Edit its map").click();
    await page.locator(".cm-line", { hasText: "León 9 Elves + 1 Reralopes own" }).waitFor();
  }));

test("several runs are deleted at once, and the rest are exported", () =>
  withApp(phone, async (page) => {
    await goTo(page, "History");
    await open(page, fixture("release-1-maps.db"));
    await button(page, "Select").click();
    await button(page, "Select all shown").click();
    await page.getByLabel("Select run 1").uncheck();
    await page.getByLabel("Select run 3").uncheck();
    await checkAccessibility(page);
    await button(page, "Delete").click();
    await see(page, "Delete 3 runs?");
    await button(page.getByRole("dialog"), "Delete").click();
    await page.locator(".badge", { hasText: "2 runs" }).waitFor();
    const [header, ...rows] = fs.readFileSync(await downloaded(page, "Export the events"), "utf8").trim().split("\n");
    assert.match(header, /^run,seq,kind,/);
    assert.deepEqual([...new Set(rows.map((row) => row.split(",")[0]))], ["1", "3"]);
  }));

test("the keyboard alone replays a run, comes back to it, and deletes it", () =>
  withApp(desktop, async (page) => {
    const press = async (...keys) => {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    };
    const focusOn = (text) => page.locator(":focus", { hasText: text }).waitFor();
    await goTo(page, "History");
    await open(page, fixture("schema-1.db"));
    await see(page, "9 runs");
    await page.reload();
    await runs(page).first().waitFor();
    await press("Tab", "Enter", ...Array(6).fill("Tab"));
    await focusOn("run 9");
    await press("Enter");
    await focusOn("All runs");
    await press("Enter");
    await focusOn("run 9");
    await press("Tab", "Enter");
    await focusOn("Cancel");
    await press("Tab", "Enter");
    await see(page, "8 runs");
    assert.equal(await runs(page).filter({ hasText: "run 9" }).count(), 0);
  }));
