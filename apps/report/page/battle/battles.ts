// The player of a run's battles, turn by turn.
import { chart } from "../kit/chart";
import { PlayerControls } from "../kit/controls";
import { card, followPrinting, html, leftOut } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { battlefield } from "./field";
import { turnFinder } from "./jumps";
import { printedTurns } from "./paper";
import { armyNames, type Moment, Timeline } from "./timeline";

const turnLabels = () => ({
  first: msg("First turn"),
  back: msg("Previous turn"),
  forward: msg("Next turn"),
  last: msg("Last turn"),
  slider: msg("Choose the turn"),
  rate: (turns: number) => plural("{} turn a second", "{} turns a second", turns),
});

function remarkOn({ cycle }: Moment, skipped: bigint): string {
  return [
    skipped > 0n && plural("{} turn left out before this", "{} turns left out before this", skipped),
    cycle && plural("repeat {1} of {2} of a cycle of {0} turn", "repeat {1} of {2} of a cycle of {0} turns",
      cycle.period, grouped(cycle.copy), grouped(cycle.times)),
  ].filter(Boolean).map((remark) => ` · ${remark}`).join("");
}

function lossesChart(outline: Moment[]) {
  const lines = armyNames().map((name, side) => ({
    name,
    points: outline.map(({ turn, fronts }): Point => [Number(turn), Number(fronts[side].standing)]),
  }));
  return chart({ title: msg("Both armies"), x: msg("turn"), y: msg("standing"), lines }, { tallest: 270 });
}

/** All that the player shows of one battle. `show` names the turn that it has drawn. */
function battleView(timeline: Timeline, caption: HTMLElement) {
  const { battle, last } = timeline;
  const outline = timeline.outline();
  const field = battlefield(outline);
  const losses = lossesChart(outline);
  const kept = plural("Showing {1} of this battle's {0} turn.", "Showing {1} of this battle's {0} turns.",
    battle.turns, grouped(last));
  return {
    field: field.element,
    losses: [losses.element, leftOut(last < BigInt(battle.turns) ? kept : "") || ""],
    show(position: bigint) {
      const moment = timeline.at(position);
      const turn = msg("Turn {} of {}", grouped(moment.turn), grouped(battle.turns));
      field.show(moment);
      losses.pointAt(Number(moment.turn));
      caption.replaceChildren(
        html("span", { class: "hint" }, turn + remarkOn(moment, timeline.skippedBefore(position))),
        html("span", {}, moment.story, position === last && html("b", {}, ` ${battle.ending}.`)));
      return turn;
    },
  };
}

/** The player of one or more battles, and for each battle's number a way to bring that battle to it. */
export function battlePlayer({ list, words, note }: Battles) {
  const timelines = list.map((battle) => new Timeline(battle, words));
  const lone = list[0].village === "";
  const names = list.map(({ number, village, outcomeWord }) =>
    lone ? msg("Turn by turn") : msg("Battle {}, at {}: {}", grouped(number), village, outcomeWord));
  const picker = html("select", { "aria-label": msg("Battle") }, ...names.map((name) => html("option", {}, name)));
  const printedName = html("span", { class: "printed" });
  const caption = html("p", { class: "caption" });
  const stage = html("div", { class: "stage" });
  const losses = html("div", { class: "losses" });
  const paper = html("div", { class: "turns" });
  let view: ReturnType<typeof battleView>;

  const controls = new PlayerControls(turnLabels(), caption, (position) => {
    finder.show(timelines[picker.selectedIndex].at(position).seq);
    return view.show(position);
  });
  const load = (place: number) => {
    picker.selectedIndex = place;
    printedName.textContent = names[place];
    view = battleView(timelines[place], caption);
    stage.replaceChildren(view.field);
    losses.replaceChildren(...view.losses);
    controls.load(timelines[place].last);
  };
  const finder = turnFinder(timelines, () => picker.selectedIndex, (place, position) => {
    if (place !== picker.selectedIndex) {
      load(place);
    }
    controls.seek(position);
  });
  picker.addEventListener("change", () => load(picker.selectedIndex));
  followPrinting((begins) =>
    paper.replaceChildren(...(begins ? printedTurns(timelines, names, picker.selectedIndex) : [])), paper);
  load(list[list.length - 1].outcome === "victory" ? 0 : list.length - 1);

  const element = card("wide battles", list.length > 1 ? msg("The battles") : msg("The battle"),
    ...(lone ? [] : [picker, printedName]),
    html("div", { class: "theatre" }, stage, html("div", { class: "console" }, controls.element, caption), losses),
    finder.element, paper, leftOut(note));
  const battleOpeners = new Map(list.map((battle, place) => [battle.number, () => {
    load(place);
    element.scrollIntoView();
    controls.element.querySelector("input")?.focus({ preventScroll: true });
  }]));
  return { element, battleOpeners };
}
