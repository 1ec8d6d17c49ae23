import { canvas, card, counted, grouped, html, leftOut, svg } from "./dom.js";
import { Labeller } from "./labels.js";
import { legend, lineKey, symbol, symbolKey } from "./symbols.js";

const sideNames = { own: "Ours", ally: "Ally", enemy: "Enemy" };
const mostInDetail = 24;
const longestLabel = 18;

/** @type {["failed" | "ahead" | "marched", string][]} */
const routeKinds = [["failed", "Route that fails"], ["ahead", "Never reached"], ["marched", "Route marched"]];

/**
 * Stretches the layout over a width. On a phone a long map stands upright.
 * @param {Village[]} villages
 * @param {number} width
 */
function fitMap(villages, width) {
  const upright = width < 480;
  const xs = villages.map((village) => (upright ? village.y : village.x));
  const ys = villages.map((village) => (upright ? village.x : village.y));
  const [spanX, spanY] = [xs, ys].map((values) => Math.max(...values) - Math.min(...values));
  const [midX, midY] = [xs, ys].map((values) => (Math.max(...values) + Math.min(...values)) / 2);
  const [marginX, marginY] = villages.length > mostInDetail ? [24, 36] : [upright ? 60 : 52, 48];
  const tallest = villages.length > mostInDetail ? 620 : upright ? 440 : 250;
  const widest = Math.min((width - 2 * marginX) / (spanX || 1), 2.4);
  const scaleY = Math.min(tallest / (spanY || 1), 1.6 * widest, 1.6);
  const scaleX = Math.min(widest, 2.4 * scaleY);
  const height = Math.max(spanY * scaleY + 2 * marginY, upright ? 0 : 280);
  return {
    height,
    radius: Math.max(3.5, Math.min(11, 20 * Math.min(scaleX, scaleY))),
    places: xs.map((x, place) =>
      /** @type {Point} */ ([width / 2 + (x - midX) * scaleX, height / 2 + (ys[place] - midY) * scaleY])),
  };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
function between([x1, y1], [x2, y2], share) {
  return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
}

/**
 * @param {Road} road
 * @param {Point} from
 * @param {Point} to
 * @param {number} arrow the size of its arrowhead, or 0
 */
function roadShape(road, from, to, arrow) {
  const kinds = routeKinds.map(([kind]) => kind).filter((kind) => road[kind]);
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const transform = `translate(${between(from, to, 0.72)}) rotate(${degrees}) scale(${arrow})`;
  return svg("g", {},
    ...(kinds.length > 0 ? kinds : ["side"]).map((kind) => svg("path", { class: `road ${kind}`, d: `M${from}L${to}` })),
    arrow > 0 && svg("path", { class: road.marched ? "arrow marched" : "arrow", d: "M1 0L-.8-.9v1.8z", transform }));
}

/**
 * @param {Drawing} drawing
 * @param {string} outcome
 * @returns {Map<number, string>} what the villages of note are to the march
 */
function rolesOf(drawing, outcome) {
  const roles = new Map([[drawing.destination, "goal"], [0, "start"]]);
  if (outcome === "defeat" || outcome === "stalemate") {
    roles.set(drawing.end, outcome);
  }
  return roles;
}

/**
 * @param {Drawing} drawing
 * @param {Map<number, string>} roles
 * @param {number} width
 * @param {number | undefined} chosen
 */
function drawMap({ villages, roads, oneWay }, roles, width, chosen) {
  const { height, radius, places } = fitMap(villages, width);
  const detailed = villages.length <= mostInDetail;
  const onRoute = roads.filter((road) => road.marched || road.ahead || road.failed);
  const labeller = new Labeller(width, height);
  /** @param {number} place */
  const reach = (place) => (roles.has(place) ? 1.75 : 1.1) * radius;
  places.forEach((at, place) => labeller.reserve(at, reach(place)));
  roads.forEach((road) => labeller.avoid(places[road.from], places[road.to], onRoute.includes(road) ? 3 : 12));

  /** @param {number} place */
  const name = (place) => {
    const village = villages[place];
    const letters = [...village.name];
    /** @type {[string, string][]} */
    const lines = [["name", letters.length > longestLabel ? `${letters.slice(0, longestLabel - 1).join("")}…` : village.name]];
    if (roles.has(place)) {
      lines.unshift(["role", roles.get(place)?.toUpperCase() ?? ""]);
    }
    /** @param {[string, string][]} text */
    const write = (text) => labeller.write(places[place], reach(place) + 3, text);
    return (detailed && write([...lines, ["detail", `${grouped(village.inhabitants)} ${village.race}`]])) || write(lines);
  };
  /** @type {(road: Road, text: string) => Element | undefined} */
  const alongside = (road, text) => {
    const middle = between(places[road.from], places[road.to], 0.45);
    return labeller.write(middle, onRoute.includes(road) ? 8 : 0, [["detail", text]]);
  };
  const named = new Set([...roles.keys(), ...onRoute.map((road) => road.to), ...(detailed ? villages.keys() : [])]);
  const labels = [
    ...onRoute.filter((road) => road.hidden > 0).map((road) => alongside(road, `${counted(road.hidden, "more village")}`)),
    ...[...named].map(name),
    ...(detailed ? roads : []).map((road) => alongside(road, grouped(road.cost))),
  ];

  const ways = [...roads.filter((road) => !onRoute.includes(road)), ...onRoute].map((road) =>
    roadShape(road, places[road.from], places[road.to], radius * (road.marched && radius > 6 ? 0.75 : oneWay ? 0.45 : 0)));
  const settlements = villages.map((village, place) => {
    const [cx, cy] = places[place];
    const fell = ["defeat", "stalemate"].includes(roles.get(place) ?? "");
    return svg("g", { class: detailed || named.has(place) ? "village" : "village aside", "data-place": place },
      svg("circle", { class: place === chosen ? "ring chosen" : roles.has(place) ? "ring" : "ring unseen", cx, cy, r: 1.75 * radius }),
      symbol(village.side, places[place], radius),
      fell && symbol("fall", [cx + 1.2 * radius, cy - 1.2 * radius], Math.max(5, 0.7 * radius)));
  });
  return { height, shapes: [...ways, ...labels, ...settlements] };
}

/**
 * @param {Drawing} drawing
 * @param {string} outcome
 */
export function mapCard(drawing, outcome) {
  const { villages, roads } = drawing;
  const roles = rolesOf(drawing, outcome);
  const costs = villages.length <= mostInDetail && roads.length > 0 ? `Roads are in ${drawing.unit}. ` : "";
  const caption = html("p", { class: "hint", "aria-live": "polite" }, `${costs}Pick a village, or use the arrow keys.`);
  /** @type {number | undefined} */
  let chosen;
  const { element, picture, redraw } = canvas(
    { tabindex: 0, role: "application", "aria-label": "The map. The arrow keys go through its villages." },
    (width) => drawMap(drawing, roles, width, chosen));

  /** @param {number} place */
  const choose = (place) => {
    chosen = (place + villages.length) % villages.length;
    const { name, side, inhabitants, race } = villages[chosen];
    const facts = [sideNames[side], `${grouped(inhabitants)} ${race}`, roles.get(chosen)];
    caption.replaceChildren(html("b", {}, html("bdi", {}, name)), ` · ${facts.filter(Boolean).join(" · ")}`);
    redraw();
  };
  picture.addEventListener("click", ({ target }) => {
    const village = target instanceof Element && target.closest(".village");
    if (village) {
      choose(Number(village.getAttribute("data-place")));
    }
  });
  picture.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (step !== undefined) {
      event.preventDefault();
      choose(chosen === undefined ? 0 : chosen + step);
    }
  });

  /** @type {[Element, string][]} */
  const keys = /** @type {const} */ (["own", "ally", "enemy"]).map((side) => [symbolKey(side), sideNames[side]]);
  for (const [kind, meaning] of routeKinds.toReversed()) {
    if (roads.some((road) => road[kind])) {
      keys.push([lineKey(`road ${kind}`), meaning]);
    }
  }
  const kind = villages.length > mostInDetail ? "map wide" : "map";
  return card(kind, "The map", element, legend(keys), caption, leftOut(drawing.note));
}
