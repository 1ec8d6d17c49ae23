// Draws one moment of a battle. Each side is drawn on the left, facing right, and theirs is then mirrored.
import { svg } from "../kit/dom";
import { glyph, type Sign, type SignKind } from "./signs";
import { type Front, raceAt } from "./timeline";
import { outlines, teams, token } from "./tokens";

/** The ground is at y = 0, and the middle of the field at x = 0. */
export const viewBox = "-180 -92 360 100";
const frontX = -76;
const mostBehind = 4;

const at = (x: number, y: number, turn = 0, scale = 1) => `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
const path = (kind: string, d: string) => svg("path", { class: kind, d });
const shadow = (x: number, y: number, rx: number) => svg("ellipse", { class: "shadow", cx: x, cy: y, rx, ry: rx / 6 });

function sword(transform: string): SVGElement {
  return svg("g", { transform }, svg("g", { class: "sword" },
    path("blade", "M-14-3.5H22L31 0 22 3.5H-14zM-14 0H20"),
    path("hilt", "M-15-9V9M-15 0H-26"),
    svg("circle", { class: "stud", cx: -28, r: 3 })));
}

/** The first that applies is how the front token stands. */
const poses: [SignKind, string][] = [
  ["faint", `translate(${frontX} -15) scale(1 .5) rotate(-70)`],
  ["dodge", at(frontX - 22, -56, -18, 0.92)],
  ["wound", at(frontX - 3, -35, -9)],
  ["strike", at(frontX + 4, -35, 9)],
  ["miss", at(frontX + 4, -35, 16)],
];

/** What each sign adds to the picture. Each has a place of its own, since a turn may have many. */
const props: Record<SignKind, (side: number) => SVGElement[]> = {
  strike: () => [path("trail", "M-32-52h18M-34-28h14"), sword(at(2, -40))],
  miss: () => [
    path("trail dotted", "M-38-58Q-12-82 4-54"),
    sword(at(18, -24, 66, 0.9)),
    path("trail", "M18 1l-7-4M37 1l7-5"),
  ],
  hold: () => [
    svg("circle", { class: "trail dotted", cx: frontX, cy: -36, r: 42 }),
    glyph("hold", at(-15, -40, 0, 1.5)),
  ],
  wound: () => [glyph("wound", at(-45, -40, 0, 1.5))],
  dodge: (side) => [
    svg("path", { class: "trail ghost", d: outlines[side], transform: at(frontX + 8, -33, 0, 0.92) }),
    glyph("dodge", `${at(-48, -76, 0, 1.2)} scale(-1 1)`),
  ],
  guard: () => [path("ward", "M-46-72Q-22-40-46-6")],
  faint: () => [[-24, -45], [0, -54], [24, -45]].map(([x, y]) => glyph("faint", at(frontX + x, y, x, 0.75))),
  poison: () => [glyph("poison", at(frontX + 24, -12, 0, 1.15))],
  healing: () => [glyph("healing", at(frontX - 27, -70, 0, 1.2)), glyph("healing", at(frontX - 43, -81, 0, 0.7))],
  sacrifice: () => [glyph("sacrifice", at(frontX - 27, -70, 0, 1.2))],
  recoil: () => [glyph("recoil", at(frontX - 26, -20, 0, 1.6))],
  reflection: () => [path("rebound", "M36-28Q46-12 24-12H-32m8-6l-8 6 8 6")],
  again: () => [glyph("again", at(frontX + 36, -77, 0, 1.15))],
};

function bubbles(): SVGElement[] {
  return [[-4, -75, 3.5], [6, -81, 2.5], [-1, -87, 1.8]].map(([across, cy, r]) =>
    svg("circle", { class: "bubble", cx: frontX + across, cy, r }));
}

/** In a mixed line, each token bears its race's initial. A front unit that has fainted no longer stands. */
function ranksBehind(side: number, { standing, health, squads }: Front): SVGElement[] {
  const ahead = health === 0n ? 0 : 1;
  return Array.from({ length: Math.min(Number(standing) - ahead, mostBehind) }, (_, rank) => {
    const race = squads.length > 1 ? raceAt(squads, BigInt(ahead + rank)) : "";
    const [x, y, scale] = [frontX - 47 - 14 * rank, -2 - 2 * rank, 0.48 - 0.045 * rank];
    return svg("g", { class: "waiting" },
      shadow(x, y, 26 * scale), svg("g", { transform: at(x, y - 33 * scale, 0, scale) }, token(side, race)));
  }).reverse();
}

function drawSide(side: number, front: Front, signs: Sign[]): SVGElement {
  const { race, poisoned } = front;
  const kinds = signs.map(([kind]) => kind);
  const [pose, transform] = poses.find(([kind]) => kinds.includes(kind)) ?? ["ready", at(frontX, -35)];
  return svg("g", { class: `army ${teams[side]}`, transform: `scale(${side === 0 ? 1 : -1} 1)` },
    ...ranksBehind(side, front),
    shadow(frontX, 0, 28),
    svg("g", { class: `front ${pose}`, transform }, token(side, race)),
    ...(poisoned ? bubbles() : []),
    ...kinds.map((kind) => svg("g", { "data-sign": kind }, ...props[kind](side))));
}

export function drawPicture(fronts: Front[], signs: Sign[][]): SVGElement[] {
  return [
    path("hills far", "M-180-50Q-140-74-95-52T0-46 90-60 180-44V8H-180z"),
    path("hills", "M-180-22Q-110-36-40-24T70-26 180-24V9H-180z"),
    ...fronts.map((front, side) => drawSide(side, front, signs[side])),
  ];
}
