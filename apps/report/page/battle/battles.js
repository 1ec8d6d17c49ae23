import { chart } from "../kit/chart";
import { canvas, card, html, leftOut } from "../kit/dom";
import { drawField } from "./field";
import { grouped, msg, plural } from "../language";
import { Timeline } from "./timeline";
import { symbolKey } from "../kit/symbols";
import { jumpBoxes, PlayerControls } from "../kit/controls";

const armyNames = () => ([msg("Ours"), msg("Theirs")]);
const turnLabels = () => ({
  first: msg("First turn"),
  back: msg("Previous turn"),
  forward: msg("Next turn"),
  last: msg("Last turn"),
  slider: msg("Choose the turn"),
  rate: (/** @type {number} */ turns) => plural("{} turn a second", "{} turns a second", turns),
});

/** @param {import("./timeline").Moment} moment */
function narrate({ sentences }) {
  return sentences.length === 0
    ? msg("The lines form up.")
    : sentences.map((sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1) + ".").join(" ");
}

/** @param {import("./timeline").Moment} moment */
function remarkOn({ seq, skipped, cycle }) {
  return [
    seq > 0n && `seq ${seq}`,
    skipped > 0n && plural("{} turn left out before this", "{} turns left out before this", skipped),
    cycle && plural("repeat {1} of {2} of a cycle of {0} turn", "repeat {1} of {2} of a cycle of {0} turns",
      cycle.period, grouped(cycle.copy), grouped(cycle.times)),
  ].filter(Boolean).map((remark) => ` · ${remark}`).join("");
}

/**
 * @param {import("./timeline").Front} front
 * @param {number} side
 */
function tally({ standing }, side) {
  return html("p", {},
    html("span", {}, symbolKey(side === 0 ? "own" : "enemy"), armyNames()[side]),
    html("b", {}, grouped(standing)));
}

/** @param {Timeline} timeline */
function lossesChart(timeline) {
  const moments = timeline.outline();
  const lines = armyNames().map((name, side) => ({
    name,
    points: moments.map(({ turn, fronts }) => /** @type {Point} */ ([Number(turn), Number(fronts[side].standing)])),
  }));
  return chart({ title: msg("Both armies"), x: msg("turn"), y: msg("standing"), lines }, { tallest: 250 });
}

/**
 * All that the player shows of one battle.
 * @param {Battle} battle
 * @param {Timeline} timeline
 * @param {HTMLElement} caption
 */
function battleView(battle, timeline, caption) {
  const fullHealth = timeline.fullHealth();
  let moment = timeline.at(0n);
  const tallies = html("div", { class: "tallies" });
  // Both counts share one line at every turn, in type that is small enough for the longest.
  tallies.style.setProperty("--digits", String(moment.fronts.map(({ standing }) => grouped(standing)).join("").length));
  const field = canvas({ "aria-hidden": "true" }, (width) => drawField(moment, fullHealth, width));
  const losses = lossesChart(timeline);
  const kept = plural("Showing {1} of this battle's {0} turn.", "Showing {1} of this battle's {0} turns.",
    battle.turns, grouped(timeline.last));
  return {
    parts: [
      html("div", {}, tallies, field.element),
      html("div", {}, losses.element, leftOut(timeline.last < BigInt(battle.turns) ? kept : "")),
    ],
    /** @param {bigint} position */
    show(position) {
      moment = timeline.at(position);
      const turn = msg("Turn {} of {}", grouped(moment.turn), grouped(battle.turns));
      tallies.replaceChildren(...moment.fronts.map(tally));
      field.redraw();
      losses.pointAt(Number(moment.turn));
      caption.replaceChildren(
        html("span", { class: "hint" }, turn + remarkOn(moment)),
        html("span", {}, narrate(moment), position === timeline.last && html("b", {}, ` ${battle.ending}.`)));
      return turn;
    },
  };
}

/**
 * A turn's number counts within the battle on show, and a seq within the whole run.
 * @param {Battle[]} battles
 * @param {Timeline[]} timelines
 * @param {() => number} onShow the place of the battle on show
 * @param {(place: number, position: bigint) => void} open
 */
function turnBoxes(battles, timelines, onShow, open) {
  /** @param {bigint} turn */
  const goToTurn = (turn) => {
    const { turns } = battles[onShow()];
    const { position, found } = timelines[onShow()].nearest("turn", turn);
    if (turn < 1n || turn > BigInt(turns)) {
      return plural("There is no turn {1}: this battle has {0} turn.",
        "There is no turn {1}: this battle has {0} turns.", turns, grouped(turn));
    }
    if (found !== turn) {
      return msg("Turn {} was left out, to keep the page small. The nearest on the page is turn {}.",
        grouped(turn), grouped(found));
    }
    open(onShow(), position);
    return "";
  };
  /** @param {bigint} seq */
  const goToSeq = (seq) => {
    const { place, position, found } = timelines.map((timeline, at) => ({ place: at, ...timeline.nearest("seq", seq) }))
      .reduce((best, other) => (other.distance < best.distance ? other : best));
    if (found !== seq) {
      return msg("No turn on this page has seq {}: it is no turn, or it was left out. The nearest has seq {}.",
        String(seq), String(found));
    }
    open(place, position);
    return "";
  };
  return jumpBoxes([[msg("Go to turn"), goToTurn], [msg("Go to seq"), goToSeq]]);
}

/**
 * The player, and for each battle's number a way to bring that battle to it.
 * @param {Battles} battles one or more
 */
export function battlePlayer({ list, words, note }) {
  const timelines = list.map((battle) => new Timeline(battle, words));
  const names = list.map(({ number, village, outcomeWord }) =>
    msg("Battle {}, at {}: {}", grouped(number), village, outcomeWord));
  const caption = html("p", { class: "caption" });
  const screen = html("div", { class: "screen" });
  const picker = html("select", { "aria-label": msg("Battle") }, ...names.map((name) => html("option", {}, name)));
  const printedName = html("span", { class: "printed" });
  /** @type {ReturnType<typeof battleView>} */
  let current;
  const controls = new PlayerControls(turnLabels(), caption, (position) => {
    jumps.clear();
    return current.show(position);
  });
  const jumps = turnBoxes(list, timelines, () => picker.selectedIndex, (place, position) => {
    if (place !== picker.selectedIndex) {
      load(place);
    }
    controls.seek(position);
  });

  /** @param {number} place */
  const load = (place) => {
    picker.selectedIndex = place;
    printedName.textContent = names[place];
    current = battleView(list[place], timelines[place], caption);
    screen.replaceChildren(...current.parts);
    controls.load(timelines[place].last);
  };
  picker.addEventListener("change", () => load(picker.selectedIndex));
  load(list[list.length - 1].outcome === "victory" ? 0 : list.length - 1);

  const element = card("wide player", list.length > 1 ? msg("The battles") : msg("The battle"),
    ...(list[0].village === "" ? [] : [picker, printedName]),
    screen, controls.element, caption, jumps.element, leftOut(note));
  const battleOpeners = new Map(list.map((battle, place) => [battle.number, () => {
    load(place);
    element.scrollIntoView();
    controls.element.querySelector("input")?.focus({ preventScroll: true });
  }]));
  return { element, battleOpeners };
}
