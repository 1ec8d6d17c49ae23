// The app's frame, and how it goes on when something fails.
const assert = require("node:assert/strict");
const { once } = require("node:events");
const http = require("node:http");
const { test } = require("node:test");
const { address, button, checkAccessibility, desktop, goTo, phone, see, withApp } = require("./harness");

const seeVerdict = (page) => page.getByRole("heading", { name: "Victory: 76 warriors" }).waitFor();
const onEveryLoad = (script) => ({ ...desktop, before: (context) => context.addInitScript(script) });

/** While `meddle` is set in the page, it takes each job on its way to a worker, with a way to send one on. */
function interceptJobs() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const send = (job) => postMessage.call(this, { ...message, job });
    return message.job && globalThis.meddle ? globalThis.meddle(message.job, send) : postMessage.call(this, message);
  };
}

test("it follows the browser's language, and remembers the switch", () =>
  withApp({ ...phone, locale: "es-AR" }, async (page) => {
    await goTo(page, "Historial");
    await page.getByLabel("Idioma").selectOption("English");
    await page.reload();
    await see(page, "No runs yet");
    assert.equal(await page.title(), "History · warcast");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  }));

test("About gives the version and the libraries' notices", () =>
  withApp(phone, async (page) => {
    await button(page, "About warcast").click();
    const about = page.getByRole("dialog");
    await see(about, /warcast \d+\.\d+\.\d+/);
    await about.getByText("The libraries in it").click();
    for (const [library, words] of [["preact", "Jason Miller"], ["Boost", "Permission is hereby granted"],
      ["Lua", "PUC-Rio"], ["fmt", "Victor Zverovich"], ["musl", "Rich Felker"]]) {
      await about.getByText(library, { exact: true }).click();
      await see(about.locator("details details[open]", { has: page.getByText(library, { exact: true }) }), words);
    }
    await checkAccessibility(page);
    await page.keyboard.press("Escape");
    await about.waitFor({ state: "detached" });
  }));

test("two tabs that record at once lose none of each other's runs", () =>
  withApp(onEveryLoad(interceptJobs), async (slow) => {
    const quick = await slow.context().newPage();
    await quick.goto(address);
    await seeVerdict(slow);
    await slow.evaluate(() => (globalThis.meddle = (job, send) => {
      globalThis.meddle = null;
      globalThis.resume = () => send(job);
    }));
    await button(slow, "The cheapest win").click();
    await slow.waitForFunction(() => globalThis.resume);
    await button(quick, "Keep this run").click();
    await see(quick, "as run 1.");
    await slow.evaluate(() => globalThis.resume());
    await see(slow, "as run 2.");
    await goTo(quick, "History");
    await see(quick, "2 runs");
    await button(slow, "Delete run 1").click();
    await button(slow, "Delete").click();
    await see(quick, /^1 run$/);
  }));

for (const [name, cause] of [["QuotaExceededError", "storage is full"], ["SecurityError", "does not let warcast"]]) {
  const failToStore = `Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "${name}");
  };`;
  test(`after a ${name} it says so, goes on in memory, and offers the log`, () =>
    withApp(onEveryLoad(failToStore), async (page) => {
      await button(page, "Keep this run").click();
      const banner = page.getByRole("alert").filter({ hasText: cause });
      const [log] = await Promise.all([page.waitForEvent("download"), button(banner, "Download the log").click()]);
      assert.equal(log.suggestedFilename(), "warcast.db");
      await page.getByLabel("Examples").selectOption({ label: "An ambush, and a way round" });
      await goTo(page, "History");
      await see(page, /^1 run$/);
      await goTo(page, "Campaign");
      await see(page, "ambush.txt");
    }));
}

test("what is stored in the wrong shape is passed over", () =>
  withApp(desktop, async (page) => {
    const wrong = { campaign: '{"name":"a","text":3}', races: "[1]", screen: '"nowhere"', language: "7",
      "campaign-aside": "{not JSON" };
    await page.evaluate((all) => Object.entries(all).forEach(([name, text]) =>
      localStorage.setItem(`warcast.${name}`, text)), wrong);
    await page.reload();
    await seeVerdict(page);
    assert.equal(await page.getByRole("alert").count(), 0);
  }));

test("a screen that throws leaves the others, and a way out that keeps the history", () =>
  withApp(desktop, async (page) => {
    await button(page, "Keep this run").click();
    await see(page, "as run 1.");
    await page.evaluate(() => localStorage.setItem("warcast.campaign-aside", "[null]"));
    await page.reload();
    await see(page, "This screen could not be shown");
    await goTo(page, "History");
    await see(page, /^1 run$/);
    await goTo(page, "Campaign");
    await button(page, "Clear the drafts").click();
    await button(page.getByRole("dialog"), "Clear the drafts").click();
    await seeVerdict(page);
    await goTo(page, "History");
    await see(page, /^1 run$/);
  }));

for (const feature of ["WebAssembly.Exception", "globalThis.DecompressionStream"]) {
  test(`a browser without ${feature} gets a sentence`, () =>
    withApp(onEveryLoad(`delete ${feature}`), (page) => see(page, "warcast cannot start in this browser")));
}

test("it goes on after a job that never ends is cancelled, and after a worker crashes", () =>
  withApp(onEveryLoad(interceptJobs), async (page) => {
    await button(page, "Keep this run").click();
    await see(page, "as run 1.");
    await page.evaluate(() => (globalThis.meddle = () => undefined));
    await button(page, "The cheapest win").click();
    await button(page, "Cancel").click();
    await see(page, "Cancelled.");
    await page.evaluate(() => (globalThis.meddle = (job, send) => send({ ...job, words: null })));
    await button(page, "Try again").click();
    await see(page, "The engine stopped");
    await page.evaluate(() => (globalThis.meddle = null));
    await button(page, "Try again").click();
    await see(page, "as run 2.");
  }));

test("neither the page nor its worker can make a request", async (t) => {
  const asked = [];
  const server = http.createServer((request, response) => response.end(String(asked.push(request.url))));
  t.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const ask = (url) => fetch(url, { mode: "no-cors" }).then(() => "answered", () => "blocked");
  await withApp({ ...desktop, offline: false, expectedFault: new RegExp(origin) }, async (page) => {
    await seeVerdict(page);
    assert.equal(await page.evaluate(ask, `${origin}/page`), "blocked");
    assert.equal(await page.workers()[0].evaluate(ask, `${origin}/worker`), "blocked");
    const unguarded = await page.context().newPage();
    await unguarded.goto(`${origin}/unguarded`);
    assert.equal(asked[0], "/unguarded");
  });
});
