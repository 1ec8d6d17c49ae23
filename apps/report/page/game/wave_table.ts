import { html } from "../kit/dom";
import { grouped, msg } from "../language";
import { pagedRows } from "./rows";
import { dieOf, sideTitle } from "./wave";

function hand(wave: Wave, side: SideName): HTMLElement {
  const dice = wave[side].dice.map((_, place) => dieOf(wave, side, place));
  dice.slice(wave.losers.length).forEach((spare) => spare.classList.add("spare"));
  return html("td", {}, html("span", { class: "wave-hand" }, ...dice));
}

function troopsLeft({ before, after }: WaveSide): HTMLElement {
  return html("td", { class: "wave-left" }, html(after < before ? "b" : "span", {}, grouped(after)));
}

/** A row for each wave: both hands, and the troops that it left. `choose` hears of a click on a row. */
export function waveTable(waves: Wave[], choose?: (place: number) => void) {
  const body = html("tbody");
  const heading = (name: string, colspan = 1) => html("th", { scope: "col", colspan }, name);
  const player = (side: SideName) => heading(sideTitle(side, waves.at(0)?.[side].player));
  const frame = html("table", { class: "wave-table", "aria-label": msg("Wave by wave") },
    html("thead", {}, html("tr", {},
      heading(msg("Wave")), player("attack"), heading(msg("Left"), 2), player("defence"))),
    body);
  return pagedRows({
    frame, body, count: waves.length,
    makeRow(place) {
      const wave = waves[place];
      const row = html("tr", wave.undone ? { class: "undone" } : {},
        html("th", { scope: "row" }, grouped(wave.number),
          wave.undone && html("span", { class: "visually-hidden" }, " ", msg("taken back"))),
        hand(wave, "attack"), troopsLeft(wave.attack), troopsLeft(wave.defence), hand(wave, "defence"));
      row.addEventListener("click", () => choose?.(place));
      return row;
    },
  });
}
