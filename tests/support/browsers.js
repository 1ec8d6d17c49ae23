// Starts headless Chromium and Firefox, for the tests of the report and of the app.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const axe = require("axe-core");
const { chromium, firefox } = require("playwright-core");

/**
 * Where a page is opened: in Chromium, unless `browser` says otherwise.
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
async function newContext({ browser = "chromium", ...options }) {
  launched[browser] ??= launchers[browser]();
  // Firefox cannot emulate these. Its preferences do the same.
  const emulated = browser === "chromium" && /** @type {const} */ ({ reducedMotion: "reduce", offline: true });
  return (await launched[browser]).newContext({ ...emulated, ...options });
}

async function closeBrowsers() {
  await Promise.all(Object.values(launched).map(async (browser) => (await browser).close()));
}

/** Fails if axe-core finds anything serious on the page as it stands. */
async function checkAccessibility(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}

module.exports = { checkAccessibility, closeBrowsers, newContext };
