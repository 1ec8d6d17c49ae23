// The march in time: the army's strength by day, and its stops one by one.
import { chart } from "../kit/chart";
import { card, html, leftOut, showAllButton } from "../kit/dom";
import type { SymbolKind } from "../kit/symbols";
import { grouped, msg, plural } from "../language";
import { changeWords, stopKey, type StopKind, stopMeanings } from "./stops";

/** A longer itinerary shows only its first stops and its last, until the reader asks for all. */
const mostStopsUnfolded = 12;
const firstStopsWhenFolded = 8;

const chartSymbols: Partial<Record<StopKind, SymbolKind>> =
  { rest: "ally", victory: "enemy", defeat: "fall", stalemate: "fall" };

export function strengthCard({ visits, note }: March): HTMLElement {
  const leaving = (visit: Visit): Point => [Number(visit.departureDay), Number(visit.left)];
  const points = visits.flatMap((visit): Point[] => [[Number(visit.day), Number(visit.arrived)], leaving(visit)]);
  const meanings = stopMeanings();
  const marks = visits.flatMap((visit) => {
    const [kind, meaning] = [chartSymbols[visit.kind], meanings[visit.kind]];
    const detail = visit.kind === "rest"
      ? plural("{} strong", "{} strong", visit.left)
      : plural("{} left", "{} left", visit.left);
    return kind && meaning !== undefined ? [{ kind, meaning, at: leaving(visit), name: visit.village, detail }] : [];
  });
  const title = msg("Strength by day");
  const series = { title, x: msg("day"), y: msg("warriors"), lines: [{ name: msg("Our army"), points }] };
  return card("strength", title, chart(series, { marks, tallest: 340 }).element, leftOut(note));
}

function visitWords({ kind, met, race, squads }: Visit): string {
  const enemy = squads || `${grouped(met)} ${race}`;
  const joining = squads
    ? msg("Rest, and {} join", squads)
    : plural("Rest, and {} {} join", "Rest, and {} {} join", met, race);
  return {
    muster: squads ? msg("{} set out", squads) : plural("{} {} set out", "{} {} set out", met, race),
    pass: msg("Pass through"),
    rest: met === 0 ? msg("Rest") : joining,
    victory: msg("Beat {}", enemy),
    defeat: msg("Fall to {}", enemy),
    stalemate: msg("Held by {}", enemy),
  }[kind];
}

function watchButton(battle: number, open: () => void): HTMLElement {
  const button = html("button", { class: "quiet", "aria-label": msg("Watch battle {}", String(battle)) }, msg("Watch"));
  button.addEventListener("click", open);
  return button;
}

function stopItem(visit: Visit, openBattle?: () => void): HTMLElement {
  const { day, departureDay, effect } = visit;
  const when = day === departureDay
    ? msg("Day {}", grouped(day))
    : msg("Days {} to {}", grouped(day), grouped(departureDay));
  const change = changeWords(visit);
  return html("li", {}, stopKey(visit.kind),
    html("div", { class: "happening" },
      html("p", {}, html("b", {}, html("bdi", {}, visit.village)), " ", html("span", { class: "hint" }, when)),
      html("p", {}, visitWords(visit), effect !== "" && `: ${effect}`,
        openBattle && watchButton(visit.battle, openBattle))),
    html("p", { class: "headcount" },
      html("span", { class: "visually-hidden" }, msg("Warriors"), " "), html("b", {}, grouped(visit.left)), " ",
      change !== "" && html("span", { class: change.startsWith("+") ? "badge good" : "badge bad" }, change)));
}

/** `battleOpeners` has, by battle, what brings it to the player. */
export function itineraryCard({ visits, note }: March, battleOpeners: Map<number, () => void>): HTMLElement {
  const items = (some: Visit[]) => some.map((visit) => stopItem(visit, battleOpeners.get(visit.battle)));
  const list = html("ol", { class: "itinerary" });
  if (visits.length <= mostStopsUnfolded) {
    list.append(...items(visits));
  } else {
    const gap = html("li", { class: "skipped" },
      html("span", { class: "printed hint" },
        plural("{} more stop", "{} more stops", visits.length - firstStopsWhenFolded - 1)),
      showAllButton(plural("Show all {} stop", "Show all {} stops", visits.length), () => {
        const rest = items(visits.slice(firstStopsWhenFolded, -1));
        gap.replaceWith(...rest);
        // The keyboard goes on from where the button was.
        rest[0].tabIndex = -1;
        rest[0].focus({ preventScroll: true });
      }));
    list.append(...items(visits.slice(0, firstStopsWhenFolded)), gap, ...items(visits.slice(-1)));
  }
  return card("march", msg("The march"), list, leftOut(note));
}
