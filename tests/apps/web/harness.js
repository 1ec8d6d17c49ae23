// Opens the built app from its file, as a double click would.
const assert = require("node:assert/strict");
const path = require("node:path");
const { after } = require("node:test");
const { pathToFileURL } = require("node:url");
const { checkAccessibility, closeBrowsers, newContext } = require("../../support/browsers");

const root = path.join(__dirname, "../../..");
const address = pathToFileURL(path.join(root, "build/web/warcast.html")).href;

const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 390, height: 844 } };

after(closeBrowsers);

/**
 * Opens the app with nothing stored. Whatever `drive` does, the app must fetch nothing, throw nothing and fit its
 * window. The device takes Playwright's options, a `browser`, a `before` that is given the context first, and
 * `expectedFault`, a pattern for what the test itself makes the browser complain of.
 */
async function withApp({ before, expectedFault, ...device }, drive) {
  const context = await newContext({ locale: "en", ...device });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  try {
    await before?.(context);
    const page = await context.newPage();
    await page.goto(address);
    await drive(page);
    assert.equal(await page.locator("html").evaluate((all) => all.scrollWidth - all.clientWidth), 0);
    assert.deepEqual(faults.filter((fault) => !expectedFault?.test(fault)), []);
  } finally {
    await context.close();
  }
}

/** Goes to a screen by its name in the navigation. */
function goTo(page, name) {
  return page.getByRole("navigation").getByText(name, { exact: true }).click();
}

/** A button by its whole name, in a page or a part of one. */
function button(place, name) {
  return place.getByRole("button", { name, exact: true });
}

/** Waits until some text is on show. */
function see(place, text) {
  return place.getByText(text).first().waitFor();
}

module.exports = { address, button, checkAccessibility, desktop, goTo, phone, root, see, withApp };
