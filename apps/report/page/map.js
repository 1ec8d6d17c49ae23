import { canvas, card, html, leftOut, svg } from "./dom.js";
import { Labeller } from "./labels.js";
import { grouped, msg, plural } from "./language.js";
import { legend, lineKey, symbol, symbolKey } from "./symbols.js";

/** @typedef {{width: number, height: number, radius: number, places: Point[]}} Fit */

const sideNames = { own: msg("Ours"), ally: msg("Ally"), enemy: msg("Enemy") };
const roleNames = {
  start: msg("start"),
  goal: msg("goal"),
  defeat: msg("defeat"),
  stalemate: msg("stalemate"),
};
const mostInDetail = 24;
const ringSize = 1.75;

/** @type {["failed" | "ahead" | "marched", string][]} */
const routeKinds = [
  ["failed", msg("Route that fails")],
  ["ahead", msg("Never reached")],
  ["marched", msg("Route marched")],
];

/**
 * Stretches the layout over a width. On a phone a long map stands upright.
 * @param {Village[]} villages
 * @param {number} width
 * @returns {Fit}
 */
function fitMap(villages, width) {
  const upright = width < 480;
  const xs = villages.map((village) => (upright ? village.y : village.x));
  const ys = villages.map((village) => (upright ? village.x : village.y));
  const [spanX, spanY] = [xs, ys].map((values) => Math.max(...values) - Math.min(...values));
  const [midX, midY] = [xs, ys].map((values) => (Math.max(...values) + Math.min(...values)) / 2);
  const [marginX, marginY] = villages.length > mostInDetail ? [24, 36] : [64, 66];
  const tallest = villages.length > mostInDetail ? (upright ? 700 : 480) : upright ? 440 : 230;
  const widest = Math.min((width - 2 * marginX) / (spanX || 1), 2.4);
  const scaleY = Math.min(tallest / (spanY || 1), 1.6 * widest, 1.6);
  const scaleX = Math.min(widest, 2.4 * scaleY);
  const height = Math.max(spanY * scaleY + 2 * marginY, upright ? 0 : 280);
  return {
    width,
    height,
    radius: Math.max(3.5, Math.min(11, 20 * Math.min(scaleX, scaleY))),
    places: xs.map((x, place) => [width / 2 + (x - midX) * scaleX, height / 2 + (ys[place] - midY) * scaleY]),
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

/** @param {Road} road */
function routesAlong(road) {
  return routeKinds.map(([kind]) => kind).filter((kind) => road[kind]);
}

/**
 * @param {Road} road
 * @param {Fit} fit
 * @param {boolean} oneWay
 */
function roadShape(road, { places, radius }, oneWay) {
  const [from, to] = [places[road.from], places[road.to]];
  const kinds = routesAlong(road);
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  /** @type {(share: number, size: number) => string} */
  const along = (share, size) => `translate(${between(from, to, share)}) rotate(${degrees}) scale(${size})`;
  const arrow = radius * (road.marched && radius > 7 ? 0.75 : oneWay ? 0.45 : 0);
  return svg("g", {},
    ...(kinds.length > 0 ? kinds : [""]).map((kind) => svg("path", { class: `road ${kind}`, d: `M${from}L${to}` })),
    road.hidden > 0 && svg("path", { class: "break", d: "M-1-9L-7 9H1L7-9z", transform: along(0.45, 1) }),
    arrow > 0 &&
      svg("path", { class: `arrow ${kinds.at(-1) ?? ""}`, d: "M1 0L-.8-.9v1.8z", transform: along(0.7, arrow) }));
}

/**
 * @param {Drawing} drawing
 * @param {string} outcome
 * @returns {Map<number, string>} what the villages of note are to the march
 */
function rolesOf({ destination, end }, outcome) {
  const roles = new Map([[destination, roleNames.goal], [0, roleNames.start]]);
  if (outcome === "defeat" || outcome === "stalemate") {
    roles.set(end, end === destination ? `${roleNames.goal}: ${roleNames[outcome]}` : roleNames[outcome]);
  }
  return roles;
}

/**
 * The most important first, since there may not be room for all.
 * @param {Drawing} drawing
 * @param {Map<number, string>} roles
 * @param {Set<number>} named the villages to name
 * @param {Fit} fit
 */
function mapLabels({ villages, roads }, roles, named, { width, height, places, radius }) {
  const detailed = villages.length <= mostInDetail;
  const labeller = new Labeller(width, height);
  /** @param {number} place */
  const reach = (place) => (roles.has(place) ? ringSize : 1.1) * radius;
  places.forEach(([x, y], place) => named.has(place)
    ? labeller.reserveAround([x, y], reach(place))
    : labeller.avoid([x - radius, y - radius], [x + radius, y + radius], 2));
  roads.forEach((road) => labeller.avoid(places[road.from], places[road.to], routesAlong(road).length > 0 ? 3 : 12));

  /** @param {number} place */
  const nameVillage = (place) => {
    const { name, inhabitants, race } = villages[place];
    const role = roles.get(place);
    /** @type {[string, string][]} */
    const lines = role ? [["role", role.toUpperCase()], ["name", name]] : [["name", name]];
    /** @param {[string, string][]} text */
    const write = (text) => labeller.write(places[place], reach(place) + 3, text);
    return (detailed && write([...lines, ["detail", `${grouped(inhabitants)} ${race}`]])) || write(lines);
  };
  /**
   * On a plain road, or to either side of a route.
   * @param {Road} road
   * @param {string} text
   */
  const alongside = (road, text) => {
    const [from, to] = [places[road.from], places[road.to]];
    const [x, y] = between(from, to, 0.45);
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const [clearX, clearY] = routesAlong(road).length > 0 ? [9 + 4 * text.length, 15] : [0, 0];
    /** @param {number} way */
    const write = (way) =>
      labeller.write([x - way * clearX * Math.sin(angle), y + way * clearY * Math.cos(angle)], 0, [["detail", text]]);
    return write(1) ?? write(-1);
  };
  return [
    ...[...roles.keys()].map(nameVillage),
    ...roads.filter((road) => road.hidden > 0).map((road) =>
      alongside(road, plural("{} more", "{} more", road.hidden))),
    ...[...named].filter((place) => !roles.has(place)).map(nameVillage),
    ...(detailed ? roads : []).map((road) => alongside(road, grouped(road.cost))),
  ];
}

/**
 * @param {Drawing} drawing
 * @param {Map<number, string>} roles
 * @param {Fit} fit
 * @param {number | undefined} chosen
 */
function drawMap(drawing, roles, fit, chosen) {
  const { villages, roads, oneWay, end } = drawing;
  const { height, places, radius } = fit;
  const onRoutes = roads.filter((road) => routesAlong(road).length > 0);
  const others = villages.length <= mostInDetail ? villages.keys() : [];
  const named = new Set([...roles.keys(), ...onRoutes.map((road) => road.to), ...others]);

  const ways = [...roads.filter((road) => !onRoutes.includes(road)), ...onRoutes];
  const settlements = villages.map(({ side }, place) => {
    const [cx, cy] = places[place];
    const ring = place === chosen ? "chosen" : roles.has(place) ? "noted" : "";
    const fell = place === end && ![roleNames.start, roleNames.goal].includes(roles.get(place) ?? "");
    return svg("g", { class: named.has(place) ? "village" : "village aside", "data-place": place },
      svg("circle", { class: `ring ${ring}`, cx, cy, r: ringSize * radius }),
      symbol(side, places[place], radius),
      fell && symbol("fall", [cx + 1.2 * radius, cy - 1.2 * radius], Math.max(5, 0.7 * radius)));
  });
  const labels = mapLabels(drawing, roles, named, fit);
  return { height, shapes: [...ways.map((road) => roadShape(road, fit, oneWay)), ...settlements, ...labels] };
}

/**
 * @param {Drawing} drawing
 * @param {string} outcome
 */
export function mapCard(drawing, outcome) {
  const { villages, roads } = drawing;
  const roles = rolesOf(drawing, outcome);
  const unit = drawing.inKilometres ? msg("Roads are in kilometres.") : msg("Roads are in days.");
  const costs = villages.length <= mostInDetail && roads.length > 0 && `${unit} `;
  const caption = html("p", { class: "hint", "aria-live": "polite" },
    costs, msg("Pick a village, or use the arrow keys."));
  /** @type {number | undefined} */
  let chosen;
  const { element, picture, redraw } = canvas(
    { tabindex: 0, role: "application", "aria-label": msg("The map. The arrow keys go through its villages.") },
    (width) => drawMap(drawing, roles, fitMap(villages, width), chosen));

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
  return card(kind, msg("The map"), element, legend(keys), caption, leftOut(drawing.note));
}
