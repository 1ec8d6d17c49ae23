import { chart } from "./chart.js";
import { card, grouped, html, leftOut } from "./dom.js";
import { tableCard } from "./tables.js";

/** @type {Partial<Record<Visit["kind"], {kind: import("./symbols.js").SymbolKind, meaning: string}>>} */
const stopSigns = {
  rest: { kind: "ally", meaning: "Rest" },
  victory: { kind: "enemy", meaning: "Battle won" },
  defeat: { kind: "fall", meaning: "Defeat" },
  stalemate: { kind: "fall", meaning: "Stalemate" },
};

/** @param {Visit} visit */
function dayOfLeaving(visit) {
  return BigInt(visit.day) + (visit.kind in stopSigns ? 1n : 0n);
}

/** @param {Visit} visit */
function deedAt({ kind, met, race }) {
  const them = `${grouped(met)} ${race}`;
  return {
    muster: `${them} set out`,
    pass: "Pass through",
    rest: met === 0 ? "Rest" : `Rest, and ${them} join`,
    victory: `Beat ${them}`,
    defeat: `Fall to ${them}`,
    stalemate: `Held by ${them}`,
  }[kind];
}

/** @param {March} march */
export function strengthCard({ visits, note }) {
  /** @type {(visit: Visit) => Point} */
  const leaving = (visit) => [Number(dayOfLeaving(visit)), Number(visit.left)];
  /** @type {Point[]} */
  const points = visits.flatMap((visit) => [[Number(visit.day), Number(visit.arrived)], leaving(visit)]);
  const marks = visits.flatMap((visit) => {
    const sign = stopSigns[visit.kind];
    const detail = `${grouped(visit.left)} ${visit.kind === "rest" ? "strong" : "left"}`;
    return sign ? [{ ...sign, at: leaving(visit), name: visit.village, detail }] : [];
  });
  const title = "Strength by day";
  const series = { title, x: "day", y: "warriors", lines: [{ name: "Our army", points }] };
  return card("strength", title, chart(series, { marks, tallest: 340 }).element, leftOut(note));
}

/**
 * @param {March} march
 * @param {Map<number, () => void>} showings by battle, what brings it to the player
 */
export function itineraryCard({ visits, note }, showings) {
  const rows = visits.map((visit) => {
    const change = BigInt(visit.left) - BigInt(visit.arrived);
    const deed = html("span", {}, deedAt(visit));
    const show = showings.get(visit.battle);
    if (show) {
      const button = html("button", { class: "link", "aria-label": `Watch battle ${visit.battle}` }, "Watch");
      button.addEventListener("click", show);
      deed.append(" ", button);
    }
    const signed = change > 0n ? `+${grouped(change)}` : change < 0n ? `−${grouped(-change)}` : "";
    return [grouped(dayOfLeaving(visit)), visit.village, grouped(visit.left), signed, deed];
  });
  const columns = [
    { name: "Day", numeric: true },
    { name: "Village", numeric: false },
    { name: "Warriors", numeric: true },
    { name: "Change", numeric: true },
    { name: "What happens", numeric: false },
  ];
  return tableCard({ title: "The march", columns, rows, note });
}
