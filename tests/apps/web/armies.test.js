// Mixed armies on the Campaign screen, and the grid of matchups on the Races screen.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { button, checkAccessibility, desktop, goTo, phone, see, withApp } = require("./harness");

test("a mixed map is coloured, explained, drawn and played", () =>
  withApp(desktop, async (page) => {
    await page.getByLabel("Examples").selectOption({ label: "An alliance, with mixed armies" });
    await see(page, "Our line, front first: 30 Reralopes + 20 Wrives");
    assert.deepEqual(await page.locator(".cm-line", { hasText: "Keep  15" }).locator(".map-sign").allTextContents(),
      ["+", "+"]);
    await page.locator(".village text", { hasText: "+ 10 Radaiteran" }).first().waitFor();
    await page.getByText("How to write a map").click();
    await see(page, "A mixed village");
    await checkAccessibility(page);

    await button(page, "Blow by blow").click();
    await page.locator(".squads .enemy p", { hasText: /15\sReralopes \+ 10\sRadaiteran \+ 5\sWrives/ }).waitFor();
  }));

for (const [name, device] of [["a desktop", desktop], ["a phone", phone]]) {
  test(`the grid says who beats whom, and takes in a new race, on ${name}`, () =>
    withApp(device, async (page) => {
      const grid = page.locator(".matchup-grid");
      await goTo(page, "Races");
      await grid.getByText("Who beats whom").click();
      await button(grid, "1,000").click();
      await grid.getByText("667 survivors").first().waitFor({ state: device === phone ? "attached" : "visible" });
      await see(grid, "Reralopes beat none of the others, whoever moves first.");
      assert.deepEqual(await grid.locator("tbody tr").first().locator("b").allTextContents(), ["Win", "Win", "Lose"]);

      await button(grid, "1").click();
      await button(page, "Create the race").click();
      await grid.getByRole("columnheader", { name: "Elves" }).waitFor();
      assert.equal(await grid.locator(".matchup-square").evaluate((all) => all.scrollWidth - all.clientWidth), 0);
      await checkAccessibility(page);
    }));
}
