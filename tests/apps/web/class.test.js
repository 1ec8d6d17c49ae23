// The Class screen.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { strFromU8, strToU8, unzipSync, zipSync } = require("fflate");
const { button, checkAccessibility, desktop, goTo, phone, root, withApp } = require("./harness");

const reconquest = fs.readFileSync(`${root}/docs/examples/reconquest.txt`);

async function downloaded(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).press("Enter")]);
  return fs.readFileSync(await saved.path());
}

function handIn(page, files) {
  return page.locator("main input[type=file][multiple]").setInputFiles(Object.entries(files).map(([name, content]) =>
    ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) })));
}

async function makeExam(page) {
  await goTo(page, "Class");
  await page.getByRole("radio", { name: /^Victories/ }).check();
  await page.getByLabel("Maps", { exact: true }).fill("3");
  await page.getByLabel("Seed", { exact: true }).fill("1");
  await button(page, "Make the exam").click();
  await page.getByRole("heading", { name: "An exam of 3 maps" }).waitFor();
}

test("an exam is printed a map to a page, with or without its key", () =>
  withApp(desktop, async (page) => {
    await makeExam(page);
    await checkAccessibility(page);
    const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
    assert.equal(await pages(), 4);
    await page.getByLabel("Print the key too").uncheck();
    await page.locator(".exam-paper table").waitFor({ state: "detached" });
    assert.equal(await pages(), 3);
  }));

test("the key in an exam's zip gets full marks on the exam just made, after a reload too", () =>
  withApp(desktop, async (page) => {
    await makeExam(page);
    const files = unzipSync(await downloaded(page, "Download the zip"));
    assert.deepEqual(Object.keys(files).sort(), ["key.csv", "map-01.txt", "map-02.txt", "map-03.txt", "rules.json"]);
    await page.reload();
    await button(page, "Mark answers").click();
    await handIn(page, { "answers.csv": strFromU8(files["key.csv"]).replaceAll("key,", "<b>Ana</b>,") });
    assert.match(await page.locator(".class-list summary").innerText(), /<b>Ana<\/b>\s+3 of 3\s+All right/);
  }));

for (const browser of ["chromium", "firefox"]) {
  test(`the example class is marked, in ${browser}`, () =>
    withApp({ ...desktop, browser }, async (page) => {
      await goTo(page, "Class");
      await button(page, "Mark answers").click();
      await button(page, "Mark the example class").click();
      await page.getByText("Behaves like: None: only the roads count").waitFor();
      await checkAccessibility(page);
    }));
}

test("on a phone, in Spanish and by keyboard, the marks go to Excel", () =>
  withApp({ ...phone, locale: "es" }, async (page) => {
    await goTo(page, "Clase");
    await checkAccessibility(page);
    await button(page, "Corregir respuestas").press("Enter");
    await button(page, "Corregir la clase de ejemplo").press("Enter");
    await page.getByText(/^Parece seguir: /).waitFor();
    await checkAccessibility(page);
    assert.match((await downloaded(page, "Descargar para Excel")).toString(), /^\uFEFFwho;.*\r\ngroup 1;3;1;/);
  }));

test("bad files are refused, a zip's paths stay in their folder, and a doubtful column is asked for", () =>
  withApp(desktop, async (page) => {
    await goTo(page, "Class");
    await page.getByLabel("Maps", { exact: true }).fill("5000");
    await button(page, "Make the exam").click();
    await page.getByRole("alert").getByText(/--count/).waitFor();

    await button(page, "Mark answers").click();
    await handIn(page, { "maps.zip": "no zip at all" });
    await page.getByText("maps.zip is damaged, or is not a zip file.").waitFor();

    const answers = "who,map,outcome,days,survivors (mine),survivors (theirs)\nAna,a.txt,victory,25,76,0\n"
      + "Ana,lost.txt,victory,1,1,0\n";
    await handIn(page, { "all.zip": zipSync({ "../../a.txt": reconquest, "-answers.csv": strToU8(answers) }) });
    await page.getByRole("alert").getByText(/could each be survivors/).waitFor();
    await page.getByRole("combobox", { name: "Survivors" }).selectOption("survivors (mine)");
    assert.match(await page.locator(".class-list summary").innerText(), /Ana\s+1 of 1\s+Right, with gaps/);
    await page.getByRole("alert").getByText(/lost\.txt/).waitFor();
  }));
