// The map, in the document of report.d.ts.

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
