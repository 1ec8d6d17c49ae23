// Records runs with the built program, and opens their reports in headless Chromium or Firefox.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { checkAccessibility, closeBrowsers, newContext } = require("../../../support/browsers");

const root = path.join(__dirname, "../../../..");
const program = process.env.WARCAST_PROGRAM ?? path.join(root, "build/release/bin/warcast");
const fixtures = path.join(program, "../../tests/fixtures/sound");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "warcast-report-"));

/** @type {(words: string[], typed?: string) => string} */
function run(words, typed = "") {
  const options = { cwd: folder, maxBuffer: Infinity, input: typed, stdio: /** @type {const} */ ("pipe") };
  return execFileSync(program, [...words, "--db", "log.db", "--json"], options).toString();
}

const warcast = (/** @type {string[]} */ ...words) => run(words);

/** @param {string} name */
function example(name) {
  return path.join(root, "docs/examples", name);
}

/** @param {string[]} lines */
function mapFile(lines) {
  fs.writeFileSync(path.join(folder, "map.txt"), lines.join("\n"));
  return "map.txt";
}

/**
 * Opens the report of a command. Whatever `check` does, the page must be under 2 MB, fetch nothing, log no error and
 * fit its window.
 * @param {string[]} command
 * @param {import("../../../support/browsers").Device & {typed?: string}} device its locale is the language of the
 * report, and `typed` is the command's input
 * @param {(page: import("playwright-core").Page, answer: any) => Promise<void>} check
 */
async function visit(command, { typed, ...device }, check) {
  const answer = JSON.parse(run(command, typed));
  const file = path.join(folder, "report.html");
  warcast("report", "last", "-o", file, "--lang", device.locale ?? "en");
  assert(fs.statSync(file).size < 2_000_000);

  const context = await newContext(device);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  const address = pathToFileURL(file).href;
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === address || faults.push(`fetched ${request.url()}`));
  try {
    await page.goto(address);
    assert.deepEqual(faults, []);
    // Drawings and tables are laid out in the frame after their width is known.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await page.waitForFunction(() => document.querySelector(".canvas > svg:empty") === null);
    await check(page, answer);
    assert.equal(await page.locator("html").evaluate((all) => all.scrollWidth - all.clientWidth), 0);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

async function finish() {
  fs.rmSync(folder, { recursive: true });
  await closeBrowsers();
}

module.exports = { checkAccessibility, example, finish, fixtures, mapFile, visit, warcast };
