// A mixed line, as a bar with a part for each squad, and as the squads that still stand.
import { html } from "../kit/dom";
import { grouped } from "../language";
import type { Front, SquadState } from "./timeline";
import { teams } from "./tokens";

function squadPart({ race, mustered, standing }: SquadState): HTMLElement {
  const part = html("span", { title: `${grouped(standing)} ${race}` });
  part.style.setProperty("flex-grow", String(mustered));
  part.style.setProperty("--left", `${(100 * Number(standing)) / Number(mustered)}%`);
  return part;
}

/** It is empty for a side of one race. */
export function squadsView({ squads, standing }: Front, side: number): HTMLElement {
  if (squads.length < 2) {
    return html("div");
  }
  const left = squads.filter((squad) => squad.standing > 0n);
  const words = left.map((squad) => `${grouped(squad.standing)}\u00a0${squad.race}`);
  const unnamed = left.reduce((rest, squad) => rest - squad.standing, standing);
  return html("div", { class: teams[side] },
    html("div", { class: "squad-bar", "aria-hidden": "true" }, ...squads.map(squadPart)),
    html("p", {}, [...words, ...(unnamed > 0n ? [`${grouped(unnamed)}…`] : [])].join(" + ")));
}
