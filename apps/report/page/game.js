// Any game's events and series. It knows no game's rules.
import { chart } from "./chart.js";
import { card, html, leftOut, svg } from "./dom.js";
import { grouped, msg, plural } from "./language.js";
import { PlayerControls } from "./controls.js";

const eventsOnAPage = 8;
const eventLabels = {
  first: msg("First event"),
  back: msg("Previous event"),
  forward: msg("Next event"),
  last: msg("Last event"),
  slider: msg("Choose the event"),
  rate: (/** @type {number} */ events) => plural("{} event a second", "{} events a second", events),
};

/** For each face, its pips on a grid of three by three. */
const pipsOf = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function die(face) {
  const pips = pipsOf[face - 1]?.map((pip) =>
    svg("circle", { cx: 8 + 7 * (pip % 3), cy: 8 + 7 * Math.floor(pip / 3), r: 2.6 }));
  return svg("svg", { class: "die", viewBox: "0 0 30 30", role: "img", "aria-label": face },
    svg("rect", { x: 1, y: 1, width: 28, height: 28, rx: 6 }),
    ...(pips ?? [svg("text", { class: "middle", x: 15, y: 19.5 }, String(face))]));
}

/** @param {GameEvent} event */
function handsOf({ hands }) {
  return html("span", { class: "hands" }, ...hands.map(({ name, dice }, place) =>
    html("span", { class: `hand hand-${place % 2}` }, html("small", {}, name), html("span", {}, ...dice.map(die)))));
}

/** @param {Excerpt<GameEvent>} events one or more */
export function eventPlayer({ list, note }) {
  const firstRoll = list.findIndex((event) => event.hands.length > 0);
  const caption = html("p", { class: "caption" });
  const tray = html("div", { class: "tray" });
  const log = html("ol", { class: "log" });

  const controls = new PlayerControls(eventLabels, caption, (position) => {
    const place = Number(position);
    const event = list[place];
    const skipped = event.seq - (list[place - 1]?.seq ?? 0) - 1;
    const name = msg("Event {} of {}", grouped(event.seq), grouped(list[list.length - 1].seq));
    const gap = skipped > 0 && " · " + plural("{} left out before this", "{} left out before this", skipped);
    tray.replaceChildren(event.hands.length > 0 ? handsOf(event) : html("span", { class: "kind" }, event.kind));
    caption.replaceChildren(
      html("span", { class: "hint" }, name, gap),
      html("span", {}, event.text));

    const top = place - (place % eventsOnAPage);
    log.replaceChildren(...list.slice(top, top + eventsOnAPage).map((listed, row) => {
      const item = html("li", { "aria-current": String(listed === event) },
        html("span", { class: "hint" }, grouped(listed.seq)), html("span", {}, listed.text), handsOf(listed));
      item.addEventListener("click", () => controls.seek(BigInt(top + row)));
      return item;
    }));
    return name;
  });
  controls.load(BigInt(list.length - 1));
  controls.seek(BigInt(Math.max(firstRoll, 0)));
  return card("wide events", msg("Event by event"),
    firstRoll >= 0 && tray, caption, controls.element, log, leftOut(note));
}

/** @param {Series} series */
export function seriesCard(series) {
  return card("wide series", series.title, chart(series).element, leftOut(series.note));
}
