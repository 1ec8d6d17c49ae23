import { chart } from "./chart.js";
import { canvas, card, counted, grouped, html, leftOut } from "./dom.js";
import { drawField } from "./field.js";
import { Reel } from "./reel.js";
import { symbolKey } from "./symbols.js";
import { Transport } from "./transport.js";

const armyNames = ["Ours", "Theirs"];

/** @param {import("./reel.js").Moment} moment */
function narrate({ fronts, deed }) {
  if (deed === undefined) {
    return "The lines form up.";
  }
  const [actor, target] = [fronts[deed.side], fronts[1 - deed.side]];
  const who = `${deed.side === 0 ? "Our" : "Their"} #${grouped(actor.unit)}`;
  const why = deed.note ? ` (${deed.note})` : "";
  if (deed.action !== "strike") {
    return `${who} ${deed.action === "miss" ? "misses" : "holds"}${why}.`;
  }
  const whom = `${deed.side === 0 ? "their" : "our"} #${grouped(target.unit)}`;
  const felt = deed.damage === deed.blow ? "" : `, felt as ${grouped(deed.damage)}`;
  const result = target.health === 0n ? "and fells it" : `leaving ${grouped(target.health)}`;
  return `${who} strikes ${whom} for ${grouped(deed.blow)}${why}${felt}, ${result}.`;
}

/** @param {import("./reel.js").Moment} moment */
function remarkOn({ skipped, cycle }) {
  return [
    skipped > 0n && `${counted(skipped, "turn")} left out before this`,
    cycle && `repeat ${grouped(cycle.copy)} of ${grouped(cycle.times)} of a cycle of ${counted(cycle.period, "turn")}`,
  ].filter(Boolean).map((remark) => ` · ${remark}`).join("");
}

/**
 * @param {import("./reel.js").Front} front
 * @param {number} side
 */
function tally({ standing }, side) {
  return html("p", {},
    html("span", {}, symbolKey(side === 0 ? "own" : "enemy"), armyNames[side]),
    html("b", {}, grouped(standing)));
}

/** @param {Reel} reel */
function lossesChart(reel) {
  const moments = reel.outline();
  const lines = armyNames.map((name, side) => ({
    name,
    points: moments.map(({ turn, fronts }) => /** @type {Point} */ ([Number(turn), Number(fronts[side].standing)])),
  }));
  return chart({ title: "Both armies", x: "turn", y: "standing", lines }, { tallest: 250 });
}

/**
 * All that the player shows of one battle.
 * @param {Battle} battle
 * @param {string[]} words
 * @param {HTMLElement} caption
 */
function screening(battle, words, caption) {
  const reel = new Reel(battle, words);
  const fullHealth = reel.fullHealth();
  let moment = reel.at(0n);
  const tallies = html("div", { class: "tallies" });
  const field = canvas({ "aria-hidden": "true" }, (width) => drawField(moment, fullHealth, width));
  const losses = lossesChart(reel);
  const kept = `Showing ${grouped(reel.last)} of this battle's ${counted(battle.turns, "turn")}.`;
  return {
    last: reel.last,
    parts: [
      html("div", {}, tallies, field.element, caption),
      html("div", {}, losses.element, leftOut(reel.last < BigInt(battle.turns) ? kept : "")),
    ],
    /** @param {bigint} position */
    show(position) {
      moment = reel.at(position);
      const turn = `Turn ${grouped(moment.turn)} of ${grouped(battle.turns)}`;
      tallies.replaceChildren(...moment.fronts.map(tally));
      field.redraw();
      losses.pointAt(Number(moment.turn));
      caption.replaceChildren(
        html("span", { class: "hint" }, turn + remarkOn(moment)),
        html("span", {}, narrate(moment), position === reel.last && html("b", {}, ` ${battle.ending}.`)));
      return turn;
    },
  };
}

/**
 * The player, and for each battle's number a way to bring that battle to it.
 * @param {Battles} battles one or more
 */
export function battlePlayer({ list, words, note }) {
  const caption = html("p", { class: "caption" });
  const screen = html("div", { class: "screen" });
  const picker = html("select", { "aria-label": "Battle" }, ...list.map(({ number, village, outcome }) =>
    html("option", {}, `Battle ${grouped(number)}, at ${village}: ${outcome}`)));
  /** @type {ReturnType<typeof screening>} */
  let current;
  const transport = new Transport("turn", caption, (position) => current.show(position));

  /** @param {number} place */
  const load = (place) => {
    picker.selectedIndex = place;
    current = screening(list[place], words, caption);
    screen.replaceChildren(...current.parts);
    transport.load(current.last);
  };
  picker.addEventListener("change", () => load(picker.selectedIndex));
  load(list[list.length - 1].outcome === "victory" ? 0 : list.length - 1);

  const element = card("wide player", list.length > 1 ? "The battles" : "The battle",
    list[0].village !== "" && picker, screen, transport.element, leftOut(note));
  const showings = new Map(list.map((battle, place) => [battle.number, () => {
    load(place);
    element.scrollIntoView();
    transport.element.querySelector("input")?.focus({ preventScroll: true });
  }]));
  return { element, showings };
}
