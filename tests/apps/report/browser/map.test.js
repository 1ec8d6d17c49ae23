const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { finish, mapFile, visit } = require("./harness.js");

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
  visit(["predict", generatedMap(30, 50, 2).file], phone, async (page) => {
    const rows = page.locator(".map-table tbody tr:visible");
    assert.equal(await rows.count(), 0);
    await page.emulateMedia({ media: "print" });
    assert.equal((await readPicture(page)).outOfView, 0);
    assert.equal(await page.locator(".zoom:visible").count(), 0);
    assert.equal(await rows.count(), 30);
    assert.equal(await rows.locator("li").count(), 2 * 50);
  }));
