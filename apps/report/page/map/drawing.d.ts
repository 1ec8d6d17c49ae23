// The map, in the document of report.d.ts.

/** The start is the first village. Other members give a village by its place in the list. */
interface Drawing {
  /** The same map, laid out for windows of different shapes. The widest is first. */
  pictures: Picture[];
  villages: Village[];
  roads: Road[];
  /** Where the march failed, or the one that a plan replaces. */
  failure: { village: number; meaning: string } | null;
  /** The village that the headline is about, on which a cropped map opens. */
  focus: number;
  /** The start, the goal and the routes, as sentences. */
  journey: string[];
  /** Says what the costs count. */
  unit: string;
  note: string;
}

interface Picture {
  width: number;
  height: number;
  shapes: Shape;
  /** A village's seal is at the centre of its box. */
  villages: PictureBox[];
  costs: PictureBox[];
}

/** `x` and `y` are those of its centre. */
interface PictureBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An SVG element. Each village is a group of class "village", and each road one of class "way". */
interface Shape {
  tag: keyof SVGElementTagNameMap;
  attributes: Record<string, string>;
  children: (Shape | string)[];
}

interface Village {
  name: string;
  /** Empty but for the start and the goal. */
  role: string;
  garrison: string;
  side: "own" | "ally" | "enemy";
  /** How many roads the army had marched on entering it, or null if it never did. */
  step: number | null;
  /** Its roads in the whole map, drawn or not. Only a one-way road can be inward. */
  roads: { list: { village: string; cost: number; inward: boolean }[]; more: number };
}

interface Road {
  from: number;
  to: number;
  cost: Exact;
  /** If not 0, this is a stretch of a route, through so many villages that are not drawn. */
  hidden: number;
  marched: boolean;
  ahead: boolean;
  failed: boolean;
}
