// The battles, in the document of report.d.ts.

/** Races, notes and captions are given by their place in `words`. */
interface Battles extends Excerpt<Battle> {
  words: string[];
}

interface Battle {
  number: number;
  village: string;
  /** Of our front unit. */
  race: number;
  /** As the battle began, front first. Ours are none unless they are mixed, and only the first of a long line. */
  squads: [ours: Squad[], theirs: Squad[]];
  opening: Lines;
  turns: Exact;
  outcome: string;
  outcomeWord: string;
  ending: string;
  /** In any order. Turns that no scene holds were left out. */
  scenes: Scene[];
}

type Squad = [race: number, count: Exact];

/** The frames play `times` times, `period` turns apart. Each time, both sides have lost their stride more. */
interface Scene {
  first: Exact;
  period: Exact;
  times: Exact;
  strides: [ours: Exact, theirs: Exact];
  /** A turn's seq is this, plus its frame's offset, plus `seqPeriod` for each earlier time. */
  seq: Exact;
  seqOffsets: number[];
  seqPeriod: Exact;
  frames: Frame[];
}

type Line = [standing: Exact, unit: Exact, health: Exact];
type Lines = [...ours: Line, ...theirs: Line];

/**
 * One turn, and both lines after it. Sides are ours and theirs; actions are strike, miss and hold.
 * The caption has a sentence on each line. Its blanks take our front unit, theirs, and then the values.
 */
type Frame = [
  side: 0 | 1, action: 0 | 1 | 2, note: number, race: number, caption: number, damage: Exact,
  ...Lines, effects: Effects, ...values: string[],
];

/** The effects of a turn, as the log names them. Whatever is 0 is left out. */
interface Effects extends Partial<Record<EffectAmount, Exact>> {
  again?: 1;
  damage_note?: number;
  /** Whose front units are poisoned afterwards: 1 for ours, plus 2 for theirs. */
  poisoned?: number;
}

/** `spared` is the blow less the damage. It and the two healings may be below 0. */
type EffectAmount = "healed" | "target_healed" | "poison" | "reflect" | "recoil" | "poison_damage" | "spared";
