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
  decimal: string;
  /** By English text. `formByCount` covers 0 to 199, and a larger count goes as 100 plus its last two digits. */
  translations: Record<string, { forms: string[]; formByCount: number[] } | undefined>;
}

interface RunReport {
  run: number;
  command: string;
  subject: string;
  outcome: string;
  headline: string;
  time: string;
  version: string;
  plugins: string;
  /** The rules and overrides in force, as sentences. */
  premises: string[];
  /** Empty unless some text was cut short. */
  cutNote: string;
  /** Empty if nothing was left to chance. */
  seed: string;
  figures?: Figure[];
  /** What stands under the headline, in columns: a plan's findings, luck and rests, or a game's last remarks. */
  findings?: Sentence[][];
  /** The headline's, in a plan or when dice were rolled. `outcome` is that of the march shown. */
  tone?: Tone;
  tables: Excerpt<Table>;

  // A campaign has all of these, and a lone battle the first.
  battles?: Battles;
  march?: March;
  map?: Drawing;
  /** Why a campaign has no map. */
  mapNote?: string;

  // A game has these.
  events?: Excerpt<GameEvent>;
  series?: Excerpt<Series>;
}

interface Figure {
  name: string;
  value: string;
}

type Tone = "plain" | "strong" | "faint" | "good" | "bad" | "doubtful";

interface Sentence {
  text: string;
  tone: Tone;
}

interface Column {
  name: string;
  numeric: boolean;
  /** It stays when a narrow table leaves columns out. */
  essential?: boolean;
}

interface Table {
  title: string;
  columns: Column[];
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

interface March {
  visits: Visit[];
  note: string;
}

interface Visit {
  village: string;
  /** On arrival. */
  day: Exact;
  departureDay: Exact;
  kind: "muster" | "pass" | "rest" | "victory" | "defeat" | "stalemate";
  arrived: Exact;
  left: Exact;
  battle: number;
  /** Enemies or recruits, and the race at their front. */
  met: Exact;
  race: string;
  /** All their squads in words, or empty if they are of one race. */
  squads: string;
  /** What a rest did to health, if anything. */
  effect: string;
}

interface GameEvent {
  seq: number;
  text: string;
  hands: { name: string; dice: number[] }[];
  /** The player took it back, so it does not count. */
  undone: boolean;
}
