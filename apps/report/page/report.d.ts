// The document that warcast writes into the page. All of its text is plain, and none is markup.

/** An integer: a string of digits if a number could not hold it. */
type Exact = number | string;

/** `note` says what was left out, or is empty. */
interface Excerpt<Item> {
  list: Item[];
  note: string;
}

interface Language {
  /** The mark between groups of digits. */
  thousands: string;
  /** By English text. `formByCount` covers 0 to 199, and a larger count goes as 100 plus its last two digits. */
  translations: Record<string, { forms: string[]; formByCount: number[] } | undefined>;
}

interface RunReport {
  language: Language;
  run: number;
  command: string;
  subject: string;
  outcome: string;
  headline: string;
  time: string;
  version: string;
  plugins: string;
  overrides: string;
  tables: Excerpt<Table>;

  // A campaign has all of these, and a lone battle the first three.
  rules?: string;
  figures?: { name: string; value: Exact }[];
  battles?: Battles;
  march?: March;
  map?: Drawing;
  /** Why a campaign has no map. */
  mapNote?: string;

  // A game has these.
  seed?: string;
  events?: Excerpt<GameEvent>;
  series?: Excerpt<Series>;
}

interface Table {
  title: string;
  columns: { name: string; numeric: boolean }[];
  rows: (string | Node)[][];
  note: string;
}

type Point = [x: number, y: number];

interface Series {
  title: string;
  x: string;
  y: string;
  lines: { name: string; points: Point[] }[];
  note: string;
}

/** The start is the first village. Other members give a village by its place in the list. */
interface Drawing {
  villages: Village[];
  roads: Road[];
  destination: number;
  /** Where the march ended. */
  end: number;
  oneWay: boolean;
  inKilometres: boolean;
  note: string;
}

interface Village {
  name: string;
  race: string;
  side: "own" | "ally" | "enemy";
  inhabitants: number;
  x: number;
  y: number;
}

interface Road {
  from: number;
  to: number;
  cost: number;
  /** If not 0, this is a stretch of a route, through so many villages that are not drawn. */
  hidden: number;
  marched: boolean;
  ahead: boolean;
  failed: boolean;
}

interface March {
  visits: Visit[];
  note: string;
}

interface Visit {
  village: string;
  /** On arrival. A rest or a battle takes one more. */
  day: Exact;
  kind: "muster" | "pass" | "rest" | "victory" | "defeat" | "stalemate";
  arrived: Exact;
  left: Exact;
  battle: number;
  /** Enemies or recruits, and their race. */
  met: Exact;
  race: string;
}

/** Races, notes and captions are given by their place in `words`. */
interface Battles extends Excerpt<Battle> {
  words: string[];
}

interface Battle {
  number: number;
  village: string;
  race: number;
  enemyRace: string;
  opening: Lines;
  turns: Exact;
  outcome: string;
  outcomeWord: string;
  ending: string;
  /** In any order. Turns that no scene holds were left out. */
  scenes: Scene[];
}

/** The frames play `times` times, `period` turns apart. Each time, both sides have lost their stride more. */
interface Scene {
  first: Exact;
  period: Exact;
  times: Exact;
  strides: [ours: Exact, theirs: Exact];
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
  ...Lines, ...values: string[],
];

interface GameEvent {
  seq: number;
  kind: string;
  text: string;
  hands: { name: string; dice: number[] }[];
}
