import { chart } from "../kit/chart";
import { card, html, leftOut } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { tableCard } from "../kit/tables";

/** @type {() => Partial<Record<Visit["kind"], {kind: import("../kit/symbols").SymbolKind, meaning: string}>>} */
const stopSigns = () => ({
  rest: { kind: "ally", meaning: msg("Rest") },
  victory: { kind: "enemy", meaning: msg("Battle won") },
  defeat: { kind: "fall", meaning: msg("Defeat") },
  stalemate: { kind: "fall", meaning: msg("Stalemate") },
});

/** @param {Visit} visit */
function visitWords({ kind, met, race }) {
  return {
    muster: plural("{} {} set out", "{} {} set out", met, race),
    pass: msg("Pass through"),
    rest: met === 0 ? msg("Rest") : plural("Rest, and {} {} join", "Rest, and {} {} join", met, race),
    victory: msg("Beat {} {}", grouped(met), race),
    defeat: msg("Fall to {} {}", grouped(met), race),
    stalemate: msg("Held by {} {}", grouped(met), race),
  }[kind];
}

/** @param {March} march */
export function strengthCard({ visits, note }) {
  /** @type {(visit: Visit) => Point} */
  const leaving = (visit) => [Number(visit.departureDay), Number(visit.left)];
  /** @type {Point[]} */
  const points = visits.flatMap((visit) => [[Number(visit.day), Number(visit.arrived)], leaving(visit)]);
  const marks = visits.flatMap((visit) => {
    const sign = stopSigns()[visit.kind];
    const detail = visit.kind === "rest"
      ? plural("{} strong", "{} strong", visit.left)
      : plural("{} left", "{} left", visit.left);
    return sign ? [{ ...sign, at: leaving(visit), name: visit.village, detail }] : [];
  });
  const title = msg("Strength by day");
  const series = { title, x: msg("day"), y: msg("warriors"), lines: [{ name: msg("Our army"), points }] };
  return card("strength", title, chart(series, { marks, tallest: 340 }).element, leftOut(note));
}

/**
 * @param {March} march
 * @param {Map<number, () => void>} battleOpeners by battle, what brings it to the player
 */
export function itineraryCard({ visits, note }, battleOpeners) {
  const rows = visits.map((visit) => {
    const change = BigInt(visit.left) - BigInt(visit.arrived);
    const happening = html("span", {}, visitWords(visit), visit.effect !== "" && `: ${visit.effect}`);
    const show = battleOpeners.get(visit.battle);
    if (show) {
      const label = msg("Watch battle {}", String(visit.battle));
      const button = html("button", { class: "link", "aria-label": label }, msg("Watch"));
      button.addEventListener("click", show);
      happening.append(" ", button);
    }
    const signed = change > 0n ? `+${grouped(change)}` : change < 0n ? `−${grouped(-change)}` : "";
    return [grouped(visit.day), grouped(visit.departureDay), visit.village, grouped(visit.left), signed, happening];
  });
  const columns = [
    { name: msg("Arrival day"), numeric: true },
    { name: msg("Departure day"), numeric: true },
    { name: msg("Village"), numeric: false },
    { name: msg("Warriors"), numeric: true },
    { name: msg("Change"), numeric: true },
    { name: msg("What happens"), numeric: false },
  ];
  return tableCard({ title: msg("The march"), columns, rows, note });
}
