// What apps/report/game.cpp tells of a game that is fought in waves of dice.

type SideName = "attack" | "defence";

interface GameEvent {
  wave?: Wave;
  /** The page tells it in another way: in the verdict, or by striking out a wave. */
  told?: true;
}

interface RunReport {
  /** Absent after a retreat, which has no rank among the endings. */
  luck?: Luck;
}

interface Wave extends Record<SideName, WaveSide> {
  /** The wave after one that was taken back has the same number. */
  number: number;
  undone: boolean;
  /** Who lost each pair of dice, from the highest pair down. */
  losers: SideName[];
}

interface WaveSide {
  /** As they count: modified, and from high to low. */
  dice: number[];
  /** As they fell, if a modifier changed them and the log tells. Otherwise it is empty. */
  rolled: number[];
  /** Those of its largest die. */
  sides: number;
  /** Troops in the fight: at the battle's start, and before and after this wave. */
  start: number;
  before: number;
  after: number;
  reserve: number;
  /** The name of its player, if the battle was given one. */
  player?: string;
}

/** The shares of such battles that end better for the attacker, the same, and worse; and the players' names, if any. */
type Luck = Record<"better" | "same" | "worse", number> & { attacker?: string; defender?: string };
