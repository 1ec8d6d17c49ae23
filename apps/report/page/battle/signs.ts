// What a turn did to each front unit, as signs. Each kind has a glyph of its own, so that none relies on its colour.
import { svg } from "../kit/dom";
import { grouped, msg } from "../language";
import type { Moment, Move } from "./timeline";

/** Outlines about the origin, some 20 units across. */
const glyphs = {
  strike: "M9-9L8-4-1 4-4 1 4-8zM-7-1l8 8M-3 3l-5 5",
  miss: "M6 0A6 6 0 1 1-6 0 6 6 0 1 1 6 0zM-8 8L8-8",
  hold: "M-7-9H7M-7 9H7M-5-9C-5-2-1-2-1 0S-5 2-5 9H5C5 2 1 2 1 0S5-2 5-9z",
  wound: "M0-10L2.5-4.5 8-7 5.5-1.5 10 1.5 4.5 3.5 5.5 9 .5 5.5-4 9.5-4 3.5-10 2-5-1.5-8-7-2.5-5z",
  dodge: "M-8 8Q-8-4 7-4M2-9l5 5-5 5",
  guard: "M-9-7h4v4h3v-4h4v4h3v-4h4V8H-9z",
  faint: "M0-9L2.6-3 9-2.5 4.2 1.8 5.6 8 0 4.7-5.6 8-4.2 1.8-9-2.5-2.6-3z",
  poison: "M0-9.5C3-4 6.5-1 6.5 3A6.5 6.5 0 0 1-6.5 3C-6.5-1-3-4 0-9.5z",
  healing: "M-2.5-8h5v5.5H8v5H2.5V8h-5V2.5H-8v-5h5.5z",
  sacrifice: "M-8-2.5H8v5H-8z",
  recoil: "M3-10L-6 2h5l-2 8L6-2H1z",
  reflection: "M-6-7H2A5.5 5.5 0 0 1 2 4H-7M-3-.5L-7.5 4-3 8.5",
  again: "M7.5 2A7.5 7.5 0 1 1 6-4.5M7.5-9v5.5H2",
};

export type SignKind = keyof typeof glyphs;
export type Sign = [kind: SignKind, words: string];

export function glyph(kind: SignKind, transform = ""): SVGElement {
  return svg("path", { class: `glyph ${kind}`, d: glyphs[kind], transform });
}

function ownChange(change: bigint): Sign | false {
  return change > 0n
    ? ["healing", msg("heals {}", grouped(change))]
    : change < 0n && ["sacrifice", msg("gives up {}", grouped(-change))];
}

function actorSigns({ action, note, again, amount }: Move): (Sign | false)[] {
  const deed = { strike: msg("strikes"), miss: msg("misses"), hold: msg("holds") }[action];
  const [reflect, recoil, poison] = [amount("reflect"), amount("recoil"), amount("poison_damage")];
  return [
    [action, note || deed],
    ownChange(amount("healed")),
    reflect > 0n && ["reflection", msg("−{} reflected", grouped(reflect))],
    recoil > 0n && ["recoil", msg("−{} recoil", grouped(recoil))],
    poison > 0n && ["poison", msg("−{} poison", grouped(poison))],
    again && ["again", msg("goes again")],
  ];
}

/** The log does not say what a race meant, so any blow that did no damage is drawn as a dodge, under its own note. */
function targetSigns({ action, damage, damageNote, amount }: Move): (Sign | false)[] {
  const spared = amount("spared");
  const dodged = spared > 0n && damage === 0n;
  const wound = [damage > 0n ? `−${grouped(damage)}` : "0", damageNote].filter(Boolean).join(" · ");
  return [
    dodged ? ["dodge", damageNote || msg("unhurt")] : (action === "strike" || damage > 0n) && ["wound", wound],
    spared > 0n && !dodged && ["guard", msg("blocks {}", grouped(spared))],
    ownChange(amount("target_healed")),
    amount("poison") > 0n && ["poison", msg("poisoned")],
  ];
}

/** By side. */
export function signsOf({ fronts, move }: Moment): Sign[][] {
  return fronts.map(({ health }, side) => {
    const signs = move === undefined ? [] : (move.side === side ? actorSigns : targetSigns)(move);
    signs.push(health === 0n && ["faint", msg("fainted")]);
    return signs.filter((sign) => sign !== false);
  });
}
