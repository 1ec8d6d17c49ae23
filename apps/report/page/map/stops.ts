// What happened at a village, as the map and the itinerary both mark it.
import { svg } from "../kit/dom";
import { grouped, msg } from "../language";

export type StopKind = Visit["kind"];

/** Each is drawn with a line, in a square of 14 around the origin. */
const emblems: Record<StopKind, string> = {
  muster: "M-4 6V-6H5L3-3 5 0H-4",
  pass: "M0-5V5M-4 1L0 5 4 1",
  rest: "M-1-5.5A5.5 5.5 0 1 0 5.5 1 4.7 4.7 0 0 1-1-5.5z",
  victory: "M-5-5L5 5M5-5L-5 5M1 5L5 1M-1 5L-5 1",
  defeat: "M-4-4L4 4M4-4L-4 4",
  stalemate: "M-5-2.5H5M-5 2.5H5",
};

export function stopMeanings(): Partial<Record<StopKind, string>> {
  return { rest: msg("Rest"), victory: msg("Battle won"), defeat: msg("Defeat"), stalemate: msg("Stalemate") };
}

/** The warriors gained or lost, with a sign. It is empty if there are none. */
export function changeWords({ arrived, left }: Visit): string {
  const change = BigInt(left) - BigInt(arrived);
  return change > 0n ? `+${grouped(change)}` : change < 0n ? `−${grouped(-change)}` : "";
}

const letterWidth = 7;
export const markHeight = 22;

/** What a mark shows: its emblem, its words, or both. */
export interface Face {
  emblem: boolean;
  words: string;
}

export function markWidth({ emblem, words }: Face): number {
  return words === "" ? markHeight : (emblem ? 27 : 12) + letterWidth * words.length;
}

/** A pill around the point. */
export function stopMark(kind: StopKind, [x, y]: Point, face: Face): SVGElement {
  const [width, radius] = [markWidth(face), markHeight / 2];
  const textLength = letterWidth * face.words.length;
  const lettering = { x: width - radius - 6 - textLength, y: 4.2, textLength, lengthAdjust: "spacingAndGlyphs" };
  return svg("g", { class: `stop-mark ${kind}`, transform: `translate(${x - width / 2 + radius} ${y})` },
    svg("rect", { x: -radius, y: -radius, width, height: markHeight, rx: radius }),
    face.emblem && svg("path", { d: emblems[kind] }),
    face.words !== "" && svg("text", lettering, face.words));
}

export function stopKey(kind: StopKind): SVGElement {
  return svg("svg", { class: "stop-key", viewBox: "-12 -12 24 24", "aria-hidden": "true" },
    stopMark(kind, [0, 0], { emblem: true, words: "" }));
}
