// A plan, in the document of report.d.ts.

interface RunReport {
  /** Only a run of `plan` has one, and only if some route leads to the goal and its log kept the findings. */
  plan?: Plan | null;
}

interface Plan {
  /** Whether the usual route, which the rules choose, is the fastest or the shortest. */
  fastest: boolean;
  /** Null if it is itself the winning one. */
  usual: PlanRoute | null;
  winning: PlanRoute | null;
  /** It was proved that no route wins. */
  impossible: boolean;
  /** What the plan costs, and how sure it is. */
  closing: Sentence[];
  /** The least army and the races that win on the usual route. */
  otherWays: Figure[];
}

interface PlanRoute {
  outcome: string;
  tone: Sentence["tone"];
  /** In a long route, one stands for all those in the middle. */
  villages: { name: string; fails: boolean }[];
  figures: Figure[];
  remarks: Sentence[];
}
