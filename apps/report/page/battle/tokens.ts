// The pieces: a heater shield for ours, and a round, studded one for theirs. Each is 60 units wide, about the origin.
import { svg } from "../kit/dom";

export const teams = ["own", "enemy"];
export const outlines = [
  "M0-33Q13-26 28-27V-4C28 15 15 27 0 34-15 27-28 15-28-4V-27Q-13-26 0-33z",
  "M0-32A32 32 0 0 1 0 32 32 32 0 0 1 0-32z",
];
const shadedHalves = ["M0-33Q13-26 28-27V-4C28 15 15 27 0 34z", "M0-32A32 32 0 0 1 0 32z"];

function trim(side: number): SVGElement[] {
  if (side === 0) {
    return [svg("path", { class: "inlay", d: outlines[0], transform: "scale(.8)" })];
  }
  return [
    svg("circle", { class: "inlay", r: 20 }),
    ...Array.from({ length: 12 }, (_, hour) =>
      svg("circle", { class: "stud", cy: -25.5, r: 2, transform: `rotate(${30 * hour})` })),
  ];
}

/** Races are plugins, so the only device that suits every one is its initial. A token with no race bears a boss. */
export function token(side: number, race = ""): SVGElement {
  const [initial] = race.toUpperCase();
  return svg("g", { class: `token ${teams[side]}` },
    svg("path", { class: "face", d: outlines[side] }),
    svg("path", { class: "shade", d: shadedHalves[side] }),
    ...trim(side),
    // Their half of the field is a mirror image, which a letter must not be.
    race === ""
      ? svg("circle", { class: "stud", r: 6 })
      : svg("text", { y: side === 0 ? 8 : 10, transform: `scale(${side === 0 ? 1 : -1} 1)` }, initial));
}
