// The map's card. The picture comes laid out, as `warcast draw` would write it.
import { card, html, leftOut, svg } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { legend, lineKey, symbol, symbolKey } from "../kit/symbols";
import { tableCard } from "../kit/tables";
import { arrowKeys, Viewport } from "./viewport";

const sideNames = () => ({ own: msg("Ours"), ally: msg("Ally"), enemy: msg("Enemy") });

/** @type {() => ["failed" | "ahead" | "marched", string][]} */
const routeKinds = () => ([
  ["marched", msg("Route marched")],
  ["ahead", msg("Never reached")],
  ["failed", msg("Route that fails")],
]);

const widestBesideAnotherCard = 660;

// A larger picture is shrunk on A4 until its labels are under 7 points.
const largestLegibleOnPaper = { width: 840, height: 1060 };

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
function shapeElement({ tag, attributes, children }) {
  return svg(tag, attributes, ...children.map((child) => (typeof child === "string" ? child : shapeElement(child))));
}

/** @param {Village} village */
function roadList({ roads: { list, more } }) {
  const items = list.map(({ village, cost, inward }) => {
    const form = inward ? msg("from {}: {}") : msg("to {}: {}");
    const [before, between, after] = form.split("{}");
    return html("li", {}, before, html("bdi", {}, village), between, html("b", {}, grouped(cost)), after);
  });
  return html("ul", { class: "exits" },
    list.length === 0 && html("li", {}, msg("No roads")),
    ...items,
    more > 0 && html("li", {}, plural("and {} dearer road", "and {} dearer roads", more)));
}

/**
 * Lets the reader pick a village, and describes it in the element that it returns.
 * @param {Drawing} drawing
 * @param {Viewport} viewport
 * @param {SVGElement} picture
 */
function villagePicker({ villages, roads }, viewport, picture) {
  const caption = html("div", { class: "hint picked", "aria-live": "polite" },
    msg("Pick a village, or use the arrow keys."));
  let chosen = -1;
  /** @param {number} place */
  const choose = (place) => {
    chosen = place;
    const village = villages[place];
    caption.replaceChildren(html("b", {}, html("bdi", {}, village.name)),
      ` · ${sideNames()[village.side]} · ${village.garrison}`, roadList(village));
    picture.querySelectorAll(".village").forEach((box, other) => box.classList.toggle("chosen", other === place));
    picture.querySelectorAll(".way").forEach((way, road) =>
      way.classList.toggle("chosen", roads[road].from === place || roads[road].to === place));
  };
  picture.querySelectorAll(".village").forEach((box, place) => box.addEventListener("click", () => choose(place)));
  viewport.frame.addEventListener("keydown", (event) => {
    const way = arrowKeys[event.key];
    if (way && !event.shiftKey) {
      event.preventDefault();
      choose(chosen < 0 ? 0 : (chosen + way[0] + way[1] + villages.length) % villages.length);
      viewport.reveal([villages[chosen].x, villages[chosen].y]);
    }
  });
  return caption;
}

/**
 * All that the picture says, for when paper makes it too small to read.
 * @param {Drawing} drawing
 */
function mapTable({ villages, unit }) {
  const table = tableCard({
    title: msg("The map's villages and roads"),
    columns: [msg("Village"), msg("Side"), msg("Garrison"), msg("Roads")].map((name) => ({ name, numeric: false })),
    rows: villages.map((village) => [
      village.role === "" ? village.name : `${village.name} (${village.role})`,
      sideNames()[village.side], village.garrison, roadList(village)]),
    note: unit,
  });
  table.classList.add("wide", "map-table");
  return table;
}

/** @param {Drawing} drawing */
export function mapCard(drawing) {
  const { width, height, villages, roads, failure, focus, journey } = drawing;
  const picture = shapeElement(drawing.picture);
  /** @type {[Element, string][]} */
  const keys = /** @type {const} */ (["own", "ally", "enemy"]).map((side) => [symbolKey(side), sideNames()[side]]);
  for (const [kind, meaning] of routeKinds()) {
    if (roads.some((road) => road[kind])) {
      keys.push([lineKey(`road ${kind}`), meaning]);
    }
  }
  if (failure) {
    picture.append(symbol("fall", villages[failure.village].corner, 7));
    keys.push([symbolKey("fall"), failure.meaning]);
  }
  const viewport = new Viewport([width, height], [villages[focus].x, villages[focus].y], picture,
    msg("The map. The arrow keys go through its villages, or move it with Shift. Plus and minus zoom."));

  const cards = new DocumentFragment();
  cards.append(card(width > widestBesideAnotherCard ? "map wide" : "map", msg("The map"),
    ...journey.map((sentence) => html("p", { class: "journey" }, sentence)),
    viewport.element, legend(keys), roads.length > 0 && html("p", { class: "hint" }, drawing.unit),
    villagePicker(drawing, viewport, picture), leftOut(drawing.note)));
  if (width > largestLegibleOnPaper.width || height > largestLegibleOnPaper.height) {
    cards.append(mapTable(drawing));
  }
  return cards;
}
