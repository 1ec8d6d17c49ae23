const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { checkAccessibility } = require("../../../support/browsers");
const { example, finish, mapFile, visit } = require("./harness.js");

/** @typedef {import("playwright-core").Page} Page */

const desktop = { viewport: { width: 1280, height: 900 } };
const phone = { viewport: { width: 390, height: 800 } };

after(finish);

/**
 * A connected map, in which every road has a cost of its own.
 * @param {number} villages
 * @param {number} roads
 * @param {number} seed
 */
function generatedMap(villages, roads, seed) {
  let state = seed;
  /** @param {number} limit */
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const stems = ["", "", "", "Peñíscola_", "WWW", "東京", "San_Martín_de_los_Andes_del_Sur_"];
  const names = Array.from({ length: villages }, (_, place) => stems[below(stems.length)] + place);
  const garrisons = names.map((_, place) => `${place === 0 ? 900 : 1 + below(9)} Wrives`);
  const ways = Array.from({ length: roads }, (_, road) => {
    const to = road + 1 < villages ? road + 1 : 1 + below(villages - 1);
    return { from: names[below(to)], to: names[to], cost: road + 1 };
  });
  const file = mapFile([
    ...names.map((name, place) => `${name} ${garrisons[place]} ${place === 0 ? "own" : ["ally", "enemy"][below(2)]}`),
    `${names[0]} -> ${names.at(-1)}`,
    ...ways.map(({ from, to, cost }) => `${from} ${to} ${cost}`),
  ]);
  return { file, names, garrisons, ways };
}

/**
 * Reads the picture as a person would: by where things lie on the screen.
 * @param {Page} page
 */
function readPicture(page) {
  return page.locator(".viewport > svg").evaluate((picture) => {
    /** @type {(selector: string) => {text: string, box: DOMRect}[]} */
    const found = (selector) => [...picture.querySelectorAll(selector)].map((element) => {
      // Firefox pads a text's client rectangle, so this takes the box of its letters.
      const shape = /** @type {SVGGraphicsElement} */ (element);
      const { x, y, width, height } = shape.getBBox();
      const { a: scale, e: left, f: top } = /** @type {DOMMatrix} */ (shape.getScreenCTM());
      const box = new DOMRect(left + scale * x, top + scale * y, scale * width, scale * height);
      return { text: element.textContent, box };
    });
    /** @type {(box: DOMRect, point: DOMPoint) => number} */
    const gap = (box, { x, y }) =>
      Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
    /** @param {DOMRect} box */
    const middle = (box) => new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
    /** @type {<Item>(items: Item[], distance: (item: Item) => number) => Item} */
    const nearest = (items, distance) => {
      const distances = items.map(distance);
      return items[distances.indexOf(Math.min(...distances))];
    };

    const [names, details] = [found(".name"), found(".detail")];
    const villages = found(".box").map(({ box }) => {
      /** @param {typeof names} lines */
      const words = (lines) => lines.filter((line) => gap(box, middle(line.box)) === 0).map(({ text }) => text);
      return { box, name: words(names).join(""), garrison: words(details).join(" ") };
    });
    const roads = [...picture.querySelectorAll("path.road")].map((element) => {
      const path = /** @type {SVGPathElement} */ (element);
      const [length, matrix] = [path.getTotalLength(), path.getScreenCTM() ?? undefined];
      const steps = Math.ceil(length / 5);
      return Array.from({ length: steps + 1 }, (_, step) =>
        DOMPoint.fromPoint(path.getPointAtLength((length * step) / steps)).matrixTransform(matrix));
    });
    const ways = found(".cost").map(({ text, box }) => {
      const { x, y } = middle(box);
      const road = nearest(roads, (points) => Math.min(...points.map((at) => Math.hypot(at.x - x, at.y - y))));
      const [from, to] = [road[0], road[road.length - 1]].map((end) => nearest(villages, (one) => gap(one.box, end)));
      return { from: from.name, to: to.name, cost: Number(text) };
    });
    const labels = found("text");
    const overlaps = labels.flatMap((a, place) => labels.slice(0, place)
      .filter((b) => Math.min(a.box.right, b.box.right) > Math.max(a.box.left, b.box.left) &&
        Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top) > a.box.height / 4)
      .map((b) => [a.text, b.text]));
    const frame = picture.getBoundingClientRect();
    return {
      names: villages.map(({ name }) => name),
      garrisons: villages.map(({ garrison }) => garrison),
      ways: ways.sort((a, b) => a.cost - b.cost),
      overlaps,
      outOfView: labels.filter(({ box }) => gap(frame, middle(box)) > 0).length,
      lettering: Math.min(...found(".cost").map(({ box }) => box.height)),
    };
  });
}

/** @type {[villages: number, roads: number, device: import("./harness.js").Device, ...flags: string[]][]} */
const cases = [
  [13, 28, phone],
  [15, 28, { ...desktop, locale: "es" }, "--roads", "one-way"],
  [60, 120, desktop],
  [25, 50, { ...phone, locale: "es", browser: "firefox" }],
];
for (const [villages, roads, device, ...flags] of cases) {
  test(`each of ${villages} villages and ${roads} roads is labelled, on ${JSON.stringify(device)}`, () => {
    const { file, ...map } = generatedMap(villages, roads, villages);
    return visit(["predict", file, ...flags], device, async (page) => {
      const { names, garrisons, ways, overlaps, lettering } = await readPicture(page);
      assert.deepEqual({ names, garrisons, ways }, map);
      assert.deepEqual(overlaps, []);
      assert(lettering >= 9, `the costs are ${lettering} pixels high`);
    });
  });
}

test("a phone pans and zooms, and lists the roads of a village", () => {
  const { file, names, ways } = generatedMap(20, 35, 1);
  return visit(["predict", file], phone, async (page) => {
    const start = page.locator(".village").first();
    await page.locator(".viewport > svg").press("ArrowRight");
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(".picked li").count(), 0);
    await start.click();
    const exits = ways.filter(({ from }) => from === names[0]).map(({ to, cost }) => `to ${to}: ${cost}`);
    assert.deepEqual(await page.locator(".picked li").allTextContents(), exits);

    const before = await start.boundingBox();
    assert(before);
    await page.mouse.move(before.x + 9, before.y + 9);
    await page.mouse.down();
    await page.mouse.move(before.x - 21, before.y + 9);
    await page.mouse.up();
    assert.equal(Math.round(before.x - ((await start.boundingBox())?.x ?? NaN)), 30);

    await page.keyboard.press("+");
    assert(((await start.boundingBox())?.width ?? 0) > 1.3 * before.width);
    assert((await readPicture(page)).outOfView > 0);
    await page.getByRole("button", { name: "Whole map" }).click();
    assert.equal((await readPicture(page)).outOfView, 0);
  });
});

test("print shows the whole of a large map, and lists it too", () =>
  visit(["predict", generatedMap(40, 70, 2).file], phone, async (page) => {
    const rows = page.locator(".map-table tbody tr:visible");
    assert.equal(await rows.count(), 0);
    await page.emulateMedia({ media: "print" });
    assert.equal((await readPicture(page)).outOfView, 0);
    assert.equal(await page.locator(".zoom:visible").count(), 0);
    assert.equal(await rows.count(), 40);
    assert.equal(await rows.locator("li").count(), 2 * 70);
  }));

test("paper gets a chain of 20 villages in type of 7 points or more", () => {
  const chain = Array.from({ length: 19 }, (_, at) =>
    [`Village_${at + 1} 2 Wrives enemy`, `Village_${at} Village_${at + 1} 3`]);
  const file = mapFile(["Village_0 900 Nortaichian own", "Village_0 -> Village_19", ...chain.flat()]);
  return visit(["predict", file], { viewport: { width: 703, height: 1032 } }, async (page) => {
    await page.emulateMedia({ media: "print" });
    await page.waitForFunction(() =>
      9 * (/** @type {SVGGraphicsElement} */ (document.querySelector(".cost")).getScreenCTM()?.a ?? 0) >= 7);
    assert.equal((await readPicture(page)).outOfView, 0);
    assert.equal(await page.locator(".map-table").count(), 0);
  });
});

for (const device of [desktop, { ...phone, colorScheme: /** @type {const} */ ("dark") }]) {
  test(`the whole map and the itinerary say what each stop cost, at ${device.viewport.width} pixels`, () =>
    visit(["predict", example("castile.txt"), "--km-per-day", "25", "--recruit"], device, async (page) => {
      const { outOfView, overlaps } = await readPicture(page);
      assert.deepEqual({ outOfView, overlaps }, { outOfView: 0, overlaps: [] });
      assert.deepEqual(await page.locator(".viewport .stop-mark").allTextContents(), ["+30", "−69", "−13"]);
      assert.deepEqual(await page.locator(".itinerary .badge").allTextContents(), ["+30", "−69", "−13"]);
      assert.match(await page.locator(".itinerary li").nth(2).innerText(), /Madrid Days 12 to 13\s+Beat 70 Radaiteran/);
      await checkAccessibility(page);
    }));
}

test("a long itinerary unfolds by keyboard", () => {
  const row = Array.from({ length: 30 }, (_, at) => [`${at + 1} 2 Wrives ally`, `${at} ${at + 1} 3`]);
  return visit(["predict", mapFile(["0 9 Wrives own", "0 -> 30", ...row.flat()])], phone, async (page) => {
    const stops = page.locator(".itinerary bdi");
    assert.deepEqual(await stops.allTextContents(), ["0", "1", "2", "3", "4", "5", "6", "7", "30"]);
    await page.getByRole("button", { name: "Show all 31 stops" }).press("Enter");
    assert.equal(await stops.count(), 31);
    assert.equal(await page.locator(":focus bdi").textContent(), "8");
  });
});

test("a plan's two routes stand side by side, and are stacked on a phone", () =>
  visit(["plan", example("ambush.txt")], { ...desktop, locale: "es" }, async (page) => {
    const routes = page.locator(".plan-route");
    const tops = () => routes.evaluateAll((cards) => new Set(cards.map((card) => card.getBoundingClientRect().y)).size);
    assert.deepEqual(await routes.locator(".plan-outcome").allTextContents(), ["Derrota en 2", "Victoria"]);
    assert.deepEqual(await routes.last().locator("bdi").allTextContents(), ["1", "3", "4", "5", "6"]);
    assert.deepEqual(await page.locator(".plan dd").allTextContents(), ["4", "0", "14", "28", "115", "ninguna"]);
    assert.equal(await tops(), 1);
    await checkAccessibility(page);
    await page.setViewportSize(phone.viewport);
    assert.equal(await tops(), 2);
    await page.waitForFunction(() => document.documentElement.scrollWidth === innerWidth);
  }));

test("a plan that finds no win says so on its second card", () =>
  visit(["plan", example("ambush.txt"), "--budget", "1"], phone, async (page) => {
    assert.deepEqual(await page.locator(".plan-outcome").allTextContents(), ["Defeat at 2", "None was found"]);
    assert.match(await page.locator(".plan-remarks").innerText(), /A larger --budget may settle it/);
  }));
