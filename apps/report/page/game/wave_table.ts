import { html } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { pagedRows } from "./rows";
import { dieOf, sideTitle } from "./wave";

function cells(wave: Wave, side: SideName): HTMLElement[] {
  const { dice, before, after } = wave[side];
  const hand = dice.map((_, place) => dieOf(wave, side, place));
  hand.slice(wave.losers.length).forEach((spare) => spare.classList.add("spare"));
  return [
    html("td", {}, html("span", { class: "wave-hand" }, ...hand)),
    html("td", { class: "number" }, html(after < before ? "b" : "span", {}, grouped(after))),
  ];
}

/** A row for each wave: both hands, and the troops that it left. `choose` hears of a click on a row. */
export function waveTable(waves: Wave[], choose?: (place: number) => void) {
  const body = html("tbody");
  const heading = (name: string, kind = "") => html("th", { scope: "col", class: kind }, name);
  const left = () => heading(msg("Left"), "number");
  const frame = html("table", { class: "wave-table", "aria-label": msg("Wave by wave") },
    html("thead", {}, html("tr", {},
      heading(msg("Wave")), heading(sideTitle("attack")), left(), heading(sideTitle("defence")), left())),
    body);
  return pagedRows({
    frame, body, count: waves.length, showAll: plural("Show all {} wave", "Show all {} waves", waves.length),
    makeRow(place) {
      const wave = waves[place];
      const row = html("tr", wave.undone ? { class: "undone" } : {},
        html("th", { scope: "row" }, grouped(wave.number),
          wave.undone && html("span", { class: "visually-hidden" }, " ", msg("taken back"))),
        ...cells(wave, "attack"), ...cells(wave, "defence"));
      row.addEventListener("click", () => choose?.(place));
      return row;
    },
  });
}
