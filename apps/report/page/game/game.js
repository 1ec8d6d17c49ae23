// Any game's events and series. It knows no game's rules.
import { chart } from "../kit/chart";
import { card, followPrinting, html, leftOut, showAllButton, svg } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { PlayerControls } from "../kit/controls";

const eventsOnAPage = 8;
const eventLabels = () => ({
  first: msg("First event"),
  back: msg("Previous event"),
  forward: msg("Next event"),
  last: msg("Last event"),
  slider: msg("Choose the event"),
  rate: (/** @type {number} */ events) => plural("{} event a second", "{} events a second", events),
});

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
function textOf({ text, undone }) {
  return html("span", {}, ...(undone ? [html("s", {}, text), " ", html("b", {}, msg("Taken back."))] : [text]));
}

/** @param {GameEvent} event */
function handsOf({ hands, undone }) {
  return html("span", { class: undone ? "hands undone" : "hands" }, ...hands.map(({ name, dice }, place) =>
    html("span", { class: `hand hand-${place % 2}` }, html("small", {}, name), html("span", {}, ...dice.map(die)))));
}

/**
 * Lists the events around the one on show, until the reader asks for all or prints them.
 * @param {GameEvent[]} list
 * @param {(place: number) => void} choose
 */
function eventLog(list, choose) {
  const log = html("ol", { class: "log" });
  let current = 0;
  let unfolded = list.length <= eventsOnAPage;
  /** @type {HTMLElement[]} */
  const items = [];
  /** @param {number} place */
  const itemAt = (place) => {
    if (items[place] === undefined) {
      const event = list[place];
      items[place] = html("li", {},
        html("span", { class: "hint" }, grouped(event.seq)), textOf(event), handsOf(event));
      items[place].addEventListener("click", () => choose(place));
    }
    return items[place];
  };
  /** @param {boolean} whole */
  const fill = (whole) => {
    const top = current - (current % eventsOnAPage);
    log.replaceChildren(...[...list.keys()].slice(...(whole ? [] : [top, top + eventsOnAPage])).map(itemAt));
  };
  fill(unfolded);
  followPrinting((begins) => fill(begins || unfolded));
  const showAll = !unfolded && showAllButton(plural("Show all {} event", "Show all {} events", list.length), () => {
    unfolded = true;
    fill(true);
  });
  return {
    element: html("div", {}, log, showAll),
    /** @param {number} place */
    pointAt(place) {
      itemAt(current).removeAttribute("aria-current");
      itemAt(place).setAttribute("aria-current", "true");
      current = place;
      if (!unfolded) {
        fill(false);
        // A short last page must not let the document shrink, and scroll the buttons away.
        log.style.minHeight = `${log.offsetHeight}px`;
      }
    },
  };
}

/** @param {Excerpt<GameEvent>} events one or more */
export function eventPlayer({ list, note }) {
  const firstRoll = list.findIndex((event) => event.hands.length > 0 && !event.undone);
  const caption = html("p", { class: "caption" });
  const tray = html("div", { class: "tray" });
  const log = eventLog(list, (place) => controls.seek(BigInt(place)));

  const controls = new PlayerControls(eventLabels(), caption, (position) => {
    const place = Number(position);
    const event = list[place];
    const skipped = event.seq - (list[place - 1]?.seq ?? 0) - 1;
    const name = msg("Event {} of {}", grouped(event.seq), grouped(list[list.length - 1].seq));
    const gap = skipped > 0 && " · " + plural("{} left out before this", "{} left out before this", skipped);
    tray.replaceChildren(event.hands.length > 0
      ? handsOf(event)
      : html("span", { class: "no-dice", "aria-hidden": "true" }, event.text));
    caption.replaceChildren(
      html("span", { class: "hint" }, name, gap),
      textOf(event));
    log.pointAt(place);
    return name;
  });
  controls.load(BigInt(list.length - 1));
  controls.seek(BigInt(Math.max(firstRoll, 0)));
  return card("wide events", msg("Event by event"),
    controls.element, list.some((event) => event.hands.length > 0) && tray, caption, log.element, leftOut(note));
}

/** @param {Series} series */
export function seriesCard(series) {
  return card("wide series", series.title, chart(series).element, leftOut(series.note));
}
