// Records runs with the built program, and opens their reports in headless Chromium or Firefox.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium, firefox } = require("playwright-core");

const root = path.join(__dirname, "../../../..");
const program = process.env.WARCAST_PROGRAM ?? path.join(root, "build/release/bin/warcast");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "warcast-report-"));

/**
 * Where a page is opened: in Chromium, unless `browser` says otherwise. The locale is the language of the report.
 * @typedef {import("playwright-core").BrowserContextOptions & {browser?: keyof typeof launchers}} Device
 */

/**
 * @param {string} variable of the environment, which may name the program
 * @param {string[]} names
 */
function findProgram(variable, ...names) {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).flatMap((directory) =>
    names.map((name) => path.join(directory, name)));
  const found = process.env[variable] ?? onPath.find((file) => fs.existsSync(file));
  assert(found, `${names[0]} is not on PATH: install it, or name it in ${variable}`);
  return found;
}

const launchers = {
  chromium: () => chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  }),
  // This channel drives an ordinary Firefox, by WebDriver BiDi.
  firefox: () => firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    // Without this variable, a released Firefox ignores services.settings.server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: {
      "app.normandy.enabled": false,
      "app.update.enabled": false,
      "browser.region.network.url": "",
      "datareporting.usage.uploadEnabled": false,
      "dom.push.connection.enabled": false,
      "extensions.systemAddon.update.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "toolkit.telemetry.enabled": false,
      "ui.prefersReducedMotion": 1,
    },
  }),
};

/** @type {Partial<Record<keyof typeof launchers, Promise<import("playwright-core").Browser>>>} */
const launched = {};

/** @param {Device} device */
async function newPage({ browser = "chromium", ...options }) {
  launched[browser] ??= launchers[browser]();
  // Firefox cannot emulate these. Its preferences do the same.
  const emulated = browser === "chromium" && /** @type {const} */ ({ reducedMotion: "reduce", offline: true });
  return (await launched[browser]).newPage({ ...emulated, ...options });
}

/** @param {string[]} words */
function warcast(...words) {
  const options = { cwd: folder, maxBuffer: Infinity };
  return execFileSync(program, [...words, "--db", "log.db", "--json"], options).toString();
}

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
 * @param {Device} device
 * @param {(page: import("playwright-core").Page, answer: any) => Promise<void>} check
 */
async function visit(command, device, check) {
  const answer = JSON.parse(warcast(...command));
  const file = path.join(folder, "report.html");
  warcast("report", "last", "-o", file, "--lang", device.locale ?? "en");
  assert(fs.statSync(file).size < 2_000_000);

  const page = await newPage(device);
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
    await page.close();
  }
}

async function finish() {
  fs.rmSync(folder, { recursive: true });
  await Promise.all(Object.values(launched).map(async (browser) => (await browser).close()));
}

module.exports = { example, finish, mapFile, visit, warcast };
