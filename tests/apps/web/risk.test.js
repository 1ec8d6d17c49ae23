// The Risk screen, as a player at the table drives it.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { address, checkAccessibility, desktop, goTo, phone, root, see, withApp } = require("./harness");

const button = (page, name) => page.getByRole("button", { name }).first();
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

function withRisk(device, drive) {
  return withApp(device, async (page) => {
    await goTo(page, "Risk");
    await page.locator(".risk-chance").waitFor();
    await drive(page);
  });
}

async function tapDice(page, ...faces) {
  for (const face of faces) {
    await page.locator(".risk-keys").getByText(String(face), { exact: true }).click();
  }
}

/** What the command line answers about the browser's log. */
async function onTheLog(page, ...commands) {
  const bytes = await page.evaluate(() => new Promise((resolve) => {
    indexedDB.open("keyval-store").onsuccess = ({ target }) => {
      const request = target.result.transaction("keyval").objectStore("keyval").get("warcast-log");
      request.onsuccess = () => resolve([...request.result.bytes]);
    };
  }));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "warcast-risk-"));
  try {
    const log = path.join(folder, "log.db");
    fs.writeFileSync(log, Uint8Array.from(bytes));
    return commands.map((words) =>
      JSON.parse(execFileSync(path.join(root, "build/web/bin/warcast"), [...words, "--db", log, "--json"])));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

test("the odds follow the troops and the rules, and refusals stand beside the form", () =>
  withRisk(desktop, async (page) => {
    await box(page, "Attackers").fill("9");
    await button(page, "Attackers: one more").click();
    await box(page, "Defenders").fill("10");
    await see(page, "48.0%");
    await see(page, "9 of them fight");
    await see(page, "17 attackers");
    await page.getByRole("combobox", { name: "Rules" }).selectOption("classic");
    await see(page, "56.8%");
    await page.getByText("House rules", { exact: true }).click();
    await page.getByLabel("--best-defence").check();
    await see(page, "45.3%");
    await checkAccessibility(page);

    const refusal = page.locator(".risk-armies").getByRole("alert");
    await page.getByLabel("--attack-dice").fill("9");
    await refusal.filter({ hasText: "--attack-dice" }).waitFor();
    assert(await button(page, "To battle").isDisabled());
    await button(page, "Clear the house rules").click();
    for (const troops of ["--help", "<b>x</b>"]) {
      await box(page, "Attackers").fill(troops);
      await refusal.filter({ hasText: troops }).waitFor();
    }
    await box(page, "Attackers").fill("2000000");
    await button(page, "To battle").click();
    await refusal.filter({ hasText: "a battle that is rolled" }).waitFor();
  }));

test("only a certainty reads 100%", () => withRisk(phone, async (page) => {
  await box(page, "Attackers").fill("500");
  await page.locator(".risk-chance").getByText(">99.9%").waitFor();
  await page.getByText("House rules", { exact: true }).click();
  await page.getByLabel("--balanced").check();
  await page.locator(".risk-chance").getByText("100%").waitFor();
}));

test("a second stack takes over, and leaves a garrison when it marches on", () => withRisk(phone, async (page) => {
  await box(page, "Attackers").fill("2");
  await box(page, "Defenders").fill("1");
  await button(page, "Another stack").click();
  await box(page, "Stack 2").fill("10");
  await button(page, "Then another territory").click();
  await button(page, "Garrison").click();
  await button(page, "Garrison in Territory 1: one more").click();
  await page.locator(".risk-odds code", { hasText: "odds 2+10 1 2 --rules board --leave 3" })
    .waitFor({ state: "attached" });
  await see(page, "has fallen after each stack");
  await checkAccessibility(page);

  await button(page, "To battle").click();
  await button(page, "Real dice").click();
  await tapDice(page, 1, 6);
  await button(page, "Accept this ending").click();
  await button(page, "Next stack").click();
  await see(page, "9 of them fight");
  await tapDice(page, 6, 6, 6, 1);
  await button(page, "Accept this ending").click();
  await button(page, "Next territory").click();
  await see(page, "Territory 2 of 2");
  await see(page, "7 attackers");
}));

test("an attack can stop at wearing the defenders down", () => withRisk(phone, async (page) => {
  await box(page, "Attackers").fill("7");
  await box(page, "Defenders").fill("5");
  await button(page, "Only wear down").click();
  await see(page, "to wear them down to 2 or fewer");
  await see(page, "80.0%");
  await button(page, "To battle").click();
  await button(page, "Real dice").click();
  await tapDice(page, 6, 6, 6, 1, 1);
  await see(page, "3 defenders");
  await tapDice(page, 6, 6, 6, 1, 1);
  await see(page, "The defence is worn down");
}));

test("players' names stay text, and add up to the evening's luck", () => withRisk(phone, async (page) => {
  const name = "-<b>Ana</b>";
  await box(page, "Defenders").fill("2");
  await box(page, "Who attacks").fill(name);
  await box(page, "Who defends").fill("Luis");
  await button(page, "To battle").click();
  await button(page, "Real dice").click();
  await tapDice(page, 6, 6, 6, 1, 1);
  await button(page, "Accept this ending").click();
  await see(page, `${name} takes the territory`);
  await page.locator(".wave-side", { hasText: name }).waitFor();
  await see(page, "This battle is in your history.");
  await button(page, "Plan another battle").click();

  // Three dice against two lose 0.92 troops on average.
  await page.locator(".risk-luck li").first().filter({ hasText: `${name}+0.9` }).waitFor();
  await page.locator(".risk-luck li").last().filter({ hasText: "Luis−0.9" }).waitFor();
  await checkAccessibility(page);
  await button(page.getByRole("group", { name: "Who attacks" }), "Luis").click();
  await page.getByRole("group", { name: "Who defends" }).getByRole("button", { name, pressed: true }).waitFor();
}));

test("a chain is fought with real dice across a reload, and each battle is recorded once", () =>
  withRisk(phone, async (page) => {
    await box(page, "Defenders").fill("3");
    await button(page, "Then another territory").click();
    await page.getByRole("button", { name: "Capital, bunker…" }).last().click();
    await button(page, "d8").click();
    await see(page, "to take them all");
    await checkAccessibility(page);
    await button(page, "To battle").click();
    await button(page, "Real dice").click();
    await tapDice(page, 1, 1, 1, 6, 6);
    await see(page, "10 attackers");
    await button(page, "Undo").click();
    await see(page, "12 attackers");
    await tapDice(page, 6, 5, 1, 4, 4);
    await see(page, "1 defender");
    await checkAccessibility(page);

    await page.reload();
    const otherTab = await page.context().newPage();
    await otherTab.goto(address);
    await see(otherTab, "1 defender");
    await page.bringToFront();
    await tapDice(page, 6);
    await button(page, "Rolled no more dice").click();
    await tapDice(page, 2);
    await button(page, "Accept this ending").click();
    await see(page, "This battle is in your history.");
    await see(otherTab, "This battle is in your history.");
    await otherTab.close();
    await page.reload();

    await button(page, "Next territory").click();
    await see(page, "Territory 2 of 2");
    await see(page, "11 attackers");
    await tapDice(page, 6, 6, 6, 8, 7);
    await see(page, "9 attackers");
    await button(page, "Retreat").click();
    await see(page, "This battle is in your history.");
    const [history] = await onTheLog(page, ["history"], ["verify", "1"], ["verify", "2"]);
    assert.deepEqual(history.map(({ subject, outcome }) => [subject, outcome]),
      [["10 against 2", "defender"], ["11 against 3", "attacker"]]);
  }));

test("dice that the rules forbid are refused, and fight no wave", () => withRisk(phone, async (page) => {
  await page.getByRole("combobox", { name: "Rules" }).selectOption("risiko");
  await button(page, "To battle").click();
  await button(page, "Real dice").click();
  await tapDice(page, 6);
  await button(page, "Rolled no more dice").click();
  await tapDice(page, 1, 1, 1);
  await page.getByRole("alert").filter({ hasText: "at least as many dice as the defender" }).waitFor();
  await button(page, "Go back").click();
  await see(page, "to take the territory");
}));

test("a battle is fought by keyboard alone", () => withRisk(desktop, async (page) => {
  const tabTo = async (target) => {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      assert(presses < 60, "the Tab key never gets there");
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(box(page, "Attackers"));
  await page.keyboard.press("ArrowUp");
  await see(page, "12 of them fight");
  await tabTo(button(page, "To battle"));
  await page.keyboard.press("Enter");
  await page.locator(":focus", { hasText: "Roll the dice" }).waitFor();
  await page.keyboard.press("Enter");
  await see(page, "1 wave fought");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(page.locator(".risk-keys button").first());
  await page.keyboard.type("66611");
  await see(page, "2 waves fought");
}));

for (const [browser, device] of [["chromium", phone], ["firefox", desktop]]) {
  test(`${browser} rolls a battle to the end in Spanish`, () => withRisk({ ...device, browser }, async (page) => {
    await page.evaluate(() => localStorage.setItem("warcast.language", '"es"'));
    await page.reload();
    await page.getByText("Reglas de la casa", { exact: true }).click();
    await see(page, "Deja a N atacantes fuera de la batalla");
    await button(page, "A la batalla").click();
    await button(page, "Tirar los dados").click();
    await see(page, "1 oleada librada");
    await button(page, "Hasta el final").click();
    await see(page, "Esta batalla está en tu historial.");
    await page.locator(".luck").waitFor();
    await checkAccessibility(page);
    await button(page, "Preparar otra batalla").click();
    await see(page, "de conquistar el territorio");
  }));
}
