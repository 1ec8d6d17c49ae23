// Finds any moment of a battle at once, however many times its cycles repeat.
import { filled, grouped } from "../language";

/** @typedef {{race: string, standing: bigint, unit: bigint, health: bigint}} Front */
/** @typedef {{side: 0 | 1, action: "strike" | "miss" | "hold", note: string, damage: bigint}} Move */
/**
 * @typedef {object} Moment
 * @property {bigint} turn 0 before the first
 * @property {bigint} seq the turn's number among the events of the log, or 0 before the first
 * @property {Front[]} fronts ours and theirs
 * @property {Move} [move]
 * @property {string[]} sentences that tell of the turn
 * @property {bigint} skipped turns left out just before this one
 * @property {{copy: bigint, times: bigint, period: bigint}} [cycle]
 */

const actions = /** @type {const} */ (["strike", "miss", "hold"]);

/** Position 0 is the opening, and each later one is the next turn that the page holds. */
export class Timeline {
  /** @type {{scene: Scene, start: bigint}[]} */
  #scenes = [];
  #battle;
  #words;
  last = 0n;

  /**
   * @param {Battle} battle
   * @param {string[]} words
   */
  constructor(battle, words) {
    this.#battle = battle;
    this.#words = words;
    for (const scene of battle.scenes.toSorted((a, b) => Number(BigInt(a.first) - BigInt(b.first)))) {
      this.#scenes.push({ scene, start: this.last + 1n });
      this.last += BigInt(scene.frames.length) * BigInt(scene.times);
    }
  }

  /**
   * @param {bigint} position
   * @returns {Moment}
   */
  at(position) {
    const moment = this.#find(position);
    return position === 0n ? moment : { ...moment, skipped: moment.turn - this.#find(position - 1n).turn - 1n };
  }

  /**
   * The turn on the page that is nearest to one of either numbering. Both grow with the position: a binary search.
   * @param {"turn" | "seq"} numbering
   * @param {bigint} number
   */
  nearest(numbering, number) {
    let [low, high] = [1n, this.last];
    while (low < high) {
      const middle = (low + high) / 2n;
      [low, high] = this.#find(middle)[numbering] < number ? [middle + 1n, high] : [low, middle];
    }
    const [before, after] = [low > 1n ? low - 1n : low, low].map((position) => {
      const found = this.#find(position)[numbering];
      return { position, found, distance: found < number ? number - found : found - number };
    });
    return before.distance <= after.distance ? before : after;
  }

  /** Enough moments to chart the battle: those of each scene's first playing, and its very last. */
  outline() {
    const stride = Math.ceil(this.#scenes.reduce((sum, { scene }) => sum + scene.frames.length, 1) / 1000);
    const positions = this.#scenes.flatMap(({ scene, start }) => [
      ...[...scene.frames.keys()].filter((frame) => frame % stride === 0).map((frame) => start + BigInt(frame)),
      start + BigInt(scene.frames.length) * BigInt(scene.times) - 1n,
    ]);
    return [0n, ...positions].map((position) => this.#find(position));
  }

  /** The most health that a unit of each race shows, by side: what a full bar stands for. */
  fullHealth() {
    /** @type {Map<string, number>[]} */
    const fullest = [new Map(), new Map()];
    for (const { fronts, move } of this.outline()) {
      fronts.forEach(({ race, health }, side) => {
        const taken = move && move.side !== side && health > 0n ? move.damage : 0n;
        fullest[side].set(race, Math.max(fullest[side].get(race) ?? 1, Number(health + taken)));
      });
    }
    return fullest;
  }

  /**
   * @param {bigint} position
   * @returns {Moment}
   */
  #find(position) {
    const found = this.#scenes.findLast(({ start }) => start <= position);
    if (found === undefined) {
      const opening = this.#fronts(this.#battle.race, this.#battle.opening, [0n, 0n]);
      return { turn: 0n, seq: 0n, skipped: 0n, fronts: opening, sentences: [] };
    }
    const { scene, start } = found;
    const [length, period, times] = [scene.frames.length, scene.period, scene.times].map(BigInt);
    const copy = (position - start) / length;
    const frame = (position - start) % length;
    const [side, action, note, race, form, damage, ...rest] = scene.frames[Number(frame)];
    const fronts = this.#fronts(race, rest, scene.strides.map((stride) => copy * BigInt(stride)));
    const values = [...fronts.map(({ unit }) => grouped(unit)), ...rest.slice(6).map(String)];
    return {
      turn: BigInt(scene.first) + copy * period + frame,
      seq: BigInt(scene.seq) + copy * BigInt(scene.seqPeriod) + BigInt(scene.seqOffsets[Number(frame)]),
      skipped: 0n,
      fronts,
      sentences: filled(this.#words[form], values).split("\n"),
      move: { side, action: actions[action], note: this.#words[note], damage: BigInt(damage) },
      cycle: times > 1n ? { copy: copy + 1n, times, period } : undefined,
    };
  }

  /**
   * @param {number} ourRace
   * @param {Exact[]} lines
   * @param {bigint[]} losses in the earlier copies of a cycle
   */
  #fronts(ourRace, lines, losses) {
    return [this.#words[ourRace], this.#battle.enemyRace].map((race, side) => {
      const [standing, unit, health] = lines.slice(3 * side, 3 * side + 3).map(BigInt);
      return { race, standing: standing - losses[side], unit: unit + losses[side], health };
    });
  }
}
