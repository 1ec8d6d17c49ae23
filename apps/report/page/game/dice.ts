import { svg } from "../kit/dom";

/** For each face, its pips on a grid of three by three. */
const pipsOf = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const cube = "M11 2h18a9 9 0 0 1 9 9v18a9 9 0 0 1-9 9H11a9 9 0 0 1-9-9V11a9 9 0 0 1 9-9z";
const polyhedron = "M18 1.5a4 4 0 0 1 4 0l13 7a4 4 0 0 1 2 3.5v16a4 4 0 0 1-2 3.5l-13 7a4 4 0 0 1-4 0l-13-7" +
  "a4 4 0 0 1-2-3.5V12a4 4 0 0 1 2-3.5z";

/** A die of six sides has pips, and any other a numeral. One that has lost is hollow, and bears a cross. */
export function die(face: number, side: SideName, { sides = 6, lost = false } = {}): SVGElement {
  const pips = sides === 6 ? pipsOf[face - 1] : undefined;
  const outline = pips ? cube : polyhedron;
  const marks = pips?.map((pip) => svg("circle", { cx: 11 + 9 * (pip % 3), cy: 11 + 9 * Math.floor(pip / 3), r: 3.4 }));
  const numeral = String(face);
  const classes = lost ? `die ${side} lost` : `die ${side}`;
  return svg("svg", { class: classes, viewBox: "0 0 40 42", role: "img", "aria-label": face },
    svg("path", { class: "die-edge", d: outline, transform: "translate(0 2.5)" }),
    svg("path", { class: "die-face", d: outline }),
    ...(marks ?? [svg("text", { x: 20, y: 20, class: numeral.length > 2 ? "long" : "" }, numeral)]),
    lost && svg("g", { class: "die-cross", transform: `translate(${side === "attack" ? 3 : 37} 3)` },
      svg("circle", { r: 7 }), svg("path", { d: "M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2" })));
}
