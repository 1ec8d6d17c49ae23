// Finds any moment of a battle at once, however many times its cycles repeat.
import { filled, grouped, msg } from "../language";

export interface SquadState {
  race: string;
  mustered: bigint;
  standing: bigint;
}

export interface Front {
  race: string;
  standing: bigint;
  unit: bigint;
  health: bigint;
  poisoned: boolean;
  /** The whole line, as far as the log names it. */
  squads: SquadState[];
}

export interface Move {
  side: 0 | 1;
  action: (typeof actions)[number];
  note: string;
  damage: bigint;
  damageNote: string;
  again: boolean;
  amount: (effect: EffectAmount) => bigint;
}

export interface Moment {
  /** 0 before the first. */
  turn: bigint;
  /** The turn's number among the events of the log, or 0 before the first. */
  seq: bigint;
  /** Ours and theirs. */
  fronts: Front[];
  move?: Move;
  /** The turn in whole sentences. */
  story: string;
  cycle?: { copy: bigint; times: bigint; period: bigint };
}

const actions = ["strike", "miss", "hold"] as const;

export const armyNames = () => [msg("Ours"), msg("Theirs")];

function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** The race of the unit that has so many others standing before it, or nothing if the log does not name it. */
export function raceAt(squads: SquadState[], before: bigint): string | undefined {
  let passed = 0n;
  return squads.find(({ standing }) => (passed += standing) > before)?.race;
}

/** What a turn took from a side's front unit, healing aside. A fatal loss may exceed the health that was left. */
export function lossOf(side: number, move?: Move): bigint {
  if (move?.side !== side) {
    return move?.damage ?? 0n;
  }
  return move.amount("reflect") + move.amount("recoil") + move.amount("poison_damage");
}

/** Position 0 is the opening, and each later one is the next turn that the page holds. */
export class Timeline {
  /** In order, with the positions of their first and last turns. */
  readonly scenes: { scene: Scene; start: bigint; end: bigint }[] = [];
  readonly last: bigint = 0n;
  readonly battle: Battle;
  #words;

  constructor(battle: Battle, words: string[]) {
    this.battle = battle;
    this.#words = words;
    for (const scene of battle.scenes.toSorted((a, b) => Number(BigInt(a.first) - BigInt(b.first)))) {
      const start = this.last + 1n;
      this.last += BigInt(scene.frames.length) * BigInt(scene.times);
      this.scenes.push({ scene, start, end: this.last });
    }
  }

  at(position: bigint): Moment {
    const found = this.scenes.findLast(({ start }) => start <= position);
    if (found === undefined) {
      const fronts = this.#fronts(this.battle.race, this.battle.opening, [0n, 0n], 0);
      return { turn: 0n, seq: 0n, fronts, story: msg("The lines form up.") };
    }
    const { scene, start } = found;
    const [length, period, times] = [scene.frames.length, scene.period, scene.times].map(BigInt);
    const copy = (position - start) / length;
    const frame = (position - start) % length;
    const [side, action, note, race, form, damage, ...rest] = scene.frames[Number(frame)];
    const effects = rest[6];
    const losses = scene.strides.map((stride) => copy * BigInt(stride));
    const fronts = this.#fronts(race, rest.slice(0, 6) as Lines, losses, effects.poisoned ?? 0);
    const values = [...fronts.map(({ unit }) => grouped(unit)), ...rest.slice(7) as string[]];
    return {
      turn: BigInt(scene.first) + copy * period + frame,
      seq: BigInt(scene.seq) + copy * BigInt(scene.seqPeriod) + BigInt(scene.seqOffsets[Number(frame)]),
      fronts,
      story: filled(this.#words[form], values).split("\n").map(sentence).join(" "),
      move: {
        side,
        action: actions[action],
        note: this.#words[note],
        damage: BigInt(damage),
        damageNote: this.#words[effects.damage_note ?? 0],
        again: effects.again === 1,
        amount: (effect) => BigInt(effects[effect] ?? 0),
      },
      cycle: times > 1n ? { copy: copy + 1n, times, period } : undefined,
    };
  }

  /** How many turns were left out just before a position. */
  skippedBefore(position: bigint): bigint {
    return position === 0n ? 0n : this.at(position).turn - this.at(position - 1n).turn - 1n;
  }

  /** The turn on the page that is nearest to one of either numbering. Both grow with the position: a binary search. */
  nearest(numbering: "turn" | "seq", number: bigint) {
    let [low, high] = [1n, this.last];
    while (low < high) {
      const middle = (low + high) / 2n;
      [low, high] = this.at(middle)[numbering] < number ? [middle + 1n, high] : [low, middle];
    }
    const [before, after] = [low > 1n ? low - 1n : low, low].map((position) => {
      const found = this.at(position)[numbering];
      return { position, found, distance: found < number ? number - found : found - number };
    });
    return before.distance <= after.distance ? before : after;
  }

  /** Enough moments to chart the battle: those of each scene's first playing, and its very last. */
  outline(): Moment[] {
    const stride = Math.ceil(this.scenes.reduce((sum, { scene }) => sum + scene.frames.length, 1) / 1000);
    const positions = this.scenes.flatMap(({ scene, start, end }) => [
      ...[...scene.frames.keys()].filter((frame) => frame % stride === 0).map((frame) => start + BigInt(frame)),
      end,
    ]);
    return [0n, ...positions].map((position) => this.at(position));
  }

  /** A side's squads, once so many of its units have fallen. */
  #squads(side: number, fallen: bigint): SquadState[] {
    return this.battle.squads[side].map(([race, count]) => {
      const mustered = BigInt(count);
      const lost = fallen < mustered ? fallen : mustered;
      fallen -= lost;
      return { race: this.#words[race], mustered, standing: mustered - lost };
    });
  }

  /** `losses` are those of the earlier copies of a cycle. */
  #fronts(ourRace: number, lines: Lines, losses: bigint[], poisoned: number): Front[] {
    return losses.map((lost, side) => {
      const [standing, unit, health] = lines.slice(3 * side, 3 * side + 3).map(BigInt);
      const fallen = BigInt(this.battle.opening[3 * side]) - standing + lost;
      // Their units are numbered from 1 in each battle, so a number gives a place in their first line.
      const race = side === 0 ? this.#words[ourRace] : raceAt(this.#squads(side, 0n), unit + lost - 1n) ?? "";
      return {
        race, health, standing: standing - lost, unit: unit + lost,
        poisoned: (poisoned & (1 << side)) !== 0,
        squads: this.#squads(side, fallen),
      };
    });
  }
}
