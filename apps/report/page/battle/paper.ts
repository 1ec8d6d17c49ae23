// The turns of the battles as tables, for paper. A repeat takes one row, and all the tables fit two pages or so.
import { html, leftOut } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { armyNames, type Front, type Timeline } from "./timeline";

const mostRows = 100;
const mostBattles = 4;

/** One turn, or all the turns of a repeat. The position is that of the last one that the page holds. */
interface Stretch {
  first: bigint;
  last: bigint;
  position: bigint;
  repeat?: Scene;
}

function stretchesOf(timeline: Timeline): Stretch[] {
  return timeline.scenes.flatMap(({ scene, start, end }): Stretch[] => {
    const [first, period, times] = [scene.first, scene.period, scene.times].map(BigInt);
    if (BigInt(scene.seqPeriod) > 0n) {
      return [{ first, last: first + period * times - 1n, position: end, repeat: scene }];
    }
    return [...scene.frames.keys()].map(BigInt).map((frame) =>
      ({ first: first + frame, last: first + frame, position: start + frame }));
  });
}

function row(kind: string, turn: string, story: string, fronts?: Front[]): HTMLElement {
  return html("tr", { class: kind }, html("td", { class: "number" }, turn), html("td", {}, story),
    ...[0, 1].map((side) => html("td", { class: "number" }, fronts && grouped(fronts[side].standing))));
}

function stretchRow(timeline: Timeline, { first, last, position, repeat }: Stretch): HTMLElement {
  const { turn, story, fronts } = timeline.at(position);
  if (repeat === undefined) {
    return row("", grouped(first), story, fronts);
  }
  const words = plural("Turns {1} to {2} are played {0} more time, up to turn {3}.",
    "Turns {1} to {2} are played {0} more times, up to turn {3}.",
    repeat.times, ...[first - BigInt(repeat.period), first - 1n, last].map(grouped));
  return row("repeat", grouped(first), words, turn === last ? fronts : undefined);
}

/** Too long a battle keeps its beginning and its end. */
function turnsTable(timeline: Timeline, name: string, room: number): HTMLElement {
  const all = stretchesOf(timeline);
  const ending = Math.floor(room / 4);
  const kept = all.length > room ? [...all.slice(0, room - ending), ...all.slice(-ending)] : all;
  const rows = kept.flatMap((stretch, place) => {
    const gap = stretch.first - (place === 0 ? 0n : kept[place - 1].last) - 1n;
    return [
      gap > 0n && row("gap", "…", plural("{} turn is left out.", "{} turns are left out.", gap)),
      stretchRow(timeline, stretch),
    ];
  });
  const head = [msg("Turn"), msg("What happens"), ...armyNames()].map((column, place) =>
    html("th", { scope: "col", class: place === 1 ? "" : "number" }, column));
  const capped = all.length > room &&
    msg("Paper has room for {} rows of this battle. “warcast replay --all” tells every turn.", grouped(room));
  return html("div", {}, html("h3", {}, name),
    html("table", {}, html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...rows)),
    html("p", {}, `${timeline.battle.ending}.`), leftOut(capped || ""));
}

/** The battle on show, and as many of its neighbours as there is room for. */
export function printedTurns(timelines: Timeline[], names: string[], onShow: number): HTMLElement[] {
  const count = Math.min(timelines.length, mostBattles);
  const from = Math.min(onShow, timelines.length - count);
  const tables = timelines.slice(from, from + count).map((timeline, place) =>
    turnsTable(timeline, names[from + place], Math.floor(mostRows / count)));
  const note = count < timelines.length &&
    leftOut(msg("Paper has room for {} battles. To print another, choose it in the player first.", grouped(count)));
  return note ? [...tables, note] : tables;
}
