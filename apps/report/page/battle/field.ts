// The scene of a battle. Its words are outside the picture, so that they keep their size on a phone.
import { html, svg } from "../kit/dom";
import { grouped, msg } from "../language";
import { drawPicture, viewBox } from "./picture";
import { glyph, type Sign, signsOf } from "./signs";
import { squadsView } from "./squads";
import { armyNames, type Front, lossOf, type Moment } from "./timeline";
import { teams } from "./tokens";

/** A fatal loss says nothing of the health that was left. */
function healthBefore(side: number, { fronts, move }: Moment): number {
  const { health } = fronts[side];
  return health === 0n ? 0 : Number(health + lossOf(side, move));
}

/** What a full bar stands for: the most health that a unit of the same side and race shows. */
function fullHealth(outline: Moment[]): Map<string, number>[] {
  return teams.map((_, side) => outline.reduce((fullest, moment) => {
    const { race } = moment.fronts[side];
    return fullest.set(race, Math.max(fullest.get(race) ?? 1, healthBefore(side, moment)));
  }, new Map<string, number>()));
}

function tally({ race, standing }: Front, side: number): HTMLElement {
  return html("p", { class: teams[side] },
    html("span", {}, `${armyNames()[side]} · ${race}`),
    html("b", {}, grouped(standing)), " ", html("small", {}, msg("still standing")));
}

function signList(signs: Sign[]): HTMLElement {
  return html("ul", {}, ...signs.map(([kind, words]) =>
    html("li", { class: kind }, svg("svg", { viewBox: "-11 -11 22 22" }, glyph(kind)), html("span", {}, words))));
}

/** The bar's hatched part is what this turn took. */
function vitals(side: number, moment: Moment, fullest: Map<string, number>): HTMLElement {
  const { race, unit, health } = moment.fronts[side];
  const before = healthBefore(side, moment);
  const full = Math.max(fullest.get(race) ?? 1, before);
  const bar = html("div", { class: "health" });
  bar.style.setProperty("--left", `${(100 * Number(health)) / full}%`);
  bar.style.setProperty("--before", `${(100 * before) / full}%`);
  return html("div", { class: teams[side] }, bar,
    html("p", {}, html("span", {}, msg("#{}", grouped(unit))), html("b", {}, msg("health {}", grouped(health)))));
}

/** The caption says all that the picture shows, so a screen reader is given only the counts. */
export function battlefield(outline: Moment[]) {
  const fullest = fullHealth(outline);
  const tallies = html("div", { class: "tallies" });
  const mostSquads = Math.max(...outline[0].fronts.map(({ squads }) => squads.length));
  const lines = html("div", { class: "squads" });
  const labels = html("div", { class: "signs", "aria-hidden": "true" });
  const picture = svg("svg", { viewBox, "aria-hidden": "true" });
  const ground = html("div", { class: "vitals", "aria-hidden": "true" });
  const element = html("div", { class: "battlefield" }, tallies, mostSquads > 1 && lines, labels, picture, ground);
  // Room is made once, for the longest count and the most squads and signs, so that nothing moves between turns.
  const digits = Math.max(...outline[0].fronts.map(({ standing }) => grouped(standing).length));
  element.style.setProperty("--digits", String(digits));
  element.style.setProperty("--squads", String(mostSquads));
  element.style.setProperty("--signs", String(Math.max(...outline.flatMap(signsOf).map(({ length }) => length))));
  element.classList.toggle("vast", digits > 4 || fullest.some((byRace) => Math.max(...byRace.values()) > 999));
  return {
    element,
    show(moment: Moment) {
      const signs = signsOf(moment);
      tallies.replaceChildren(...moment.fronts.map(tally));
      lines.replaceChildren(...moment.fronts.map(squadsView));
      labels.replaceChildren(...signs.map(signList));
      picture.replaceChildren(...drawPicture(moment.fronts, signs));
      ground.replaceChildren(...fullest.map((byRace, side) => vitals(side, moment, byRace)));
    },
  };
}
