// What is to be marked, and the jobs that mark it. Students' answers are never stored.
import { signal } from "@preact/signals";
import ambush from "../../../docs/examples/ambush.txt";
import answers from "../../../docs/examples/answers.csv";
import castile from "../../../docs/examples/castile.txt";
import reconquest from "../../../docs/examples/reconquest.txt";
import { type Control, run } from "../engine/client";
import type { Diagnostic, Files, Job } from "../engine/job";
import { jsonOf } from "../engine/use_work";
import { withRaces } from "../races/store";
import { examOf, type Order } from "./exam";
import type { Entry } from "./handed_in";

export interface Pile {
  /** The files that may hold the answers, and the one of them that is marked. */
  sheets: Files;
  sheet: string | null;
  /** If there are none, those of the last exam are used. */
  maps: Files;
  /** The header that the user chose for a field. */
  columns: Record<string, string>;
  flags: string[];
}

export const emptyPile: Pile = { sheets: {}, sheet: null, maps: {}, columns: {}, flags: [] };

export const examplePile: Pile = {
  ...emptyPile,
  sheets: { "answers.csv": answers },
  sheet: "answers.csv",
  maps: { "reconquest.txt": reconquest, "castile.txt": castile, "ambush.txt": ambush },
};

export const pile = signal(emptyPile);

/** New answers take the place of the old. New maps join the old, unless those are the example's. */
export function handIn(sheets: Entry[], maps: Entry[]): void {
  const old = pile.value.maps === examplePile.maps ? emptyPile : pile.value;
  pile.value = {
    ...old,
    ...(sheets.length > 0 && { sheets: Object.fromEntries(sheets), sheet: sheets[0][0], columns: {} }),
    maps: { ...old.maps, ...Object.fromEntries(maps) },
  };
}

export interface Remark {
  depth: number;
  text: string;
  style: "plain" | "faint" | "good" | "bad" | "doubtful" | "flags";
}

/** An entry of `grade --json`, with the sentences that `grade` prints. */
export interface Student {
  who: string;
  answers: number;
  right: number;
  flags: string[];
  unexplained: string[];
  fit: "fits" | "doubtful" | "none";
  remarks: Remark[];
}

export interface Marks {
  job: Job;
  students: Student[] | null;
  diagnostics: Diagnostic[];
  headers: string[];
}

/** The user's files lie apart, so that none can be taken for a plugin or a flag. */
const folder = "class";

async function gradeJob(given: Pile, ordered: Order | null, control: Control): Promise<Job> {
  const exam = ordered && Object.keys(given.maps).length === 0 ? await examOf(ordered, control) : null;
  const races = exam?.order.races ?? withRaces({ words: [] });
  const files = Object.entries({ ...(exam?.files ?? given.maps), ...given.sheets })
    .map(([path, content]) => [`${folder}/${path}`, content] as const);
  const columns = Object.entries(given.columns).filter(([, header]) => header !== "")
    .flatMap(([field, header]) => ["--column", `${field}=${header}`]);
  return {
    words: ["grade", `${folder}/${given.sheet}`, ...columns, ...given.flags, ...races.words],
    files: { ...races.files, ...Object.fromEntries(files) },
  };
}

export async function marksOf(given: Pile, ordered: Order | null, control: Control): Promise<Marks> {
  const job = await gradeJob(given, ordered, control);
  const marked = await run({ ...job, words: job.words.with(0, "marks"), query: true }, control);
  const header = await run({ ...job, words: ["columns", job.words[1]], query: true }, control);
  const headers = [...new Set(jsonOf<string[]>(header))].filter((title) => title !== "");
  return { job, students: jsonOf<Student[]>(marked), diagnostics: marked.diagnostics, headers };
}
