// An exam, as the engine makes it.
import { msg } from "../../report/page/language";
import { type Control, run } from "../engine/client";
import type { Answer, Files, Job } from "../engine/job";
import { jsonOf } from "../engine/use_work";
import { withRaces } from "../races/store";
import { languageCode } from "../shell/language";
import { stored } from "../shell/storage";

export interface Request {
  kind: string;
  count: string;
  /** Empty for the engine's own choice. */
  villages: string;
  seed: string;
  flags: string[];
  ownRaces: boolean;
}

/** A request with the races as they were then, so that it always gives the same exam. */
export interface Order extends Request {
  races: Job;
}

/** The exam that was made last. Only its order is kept, since its seed makes it again. */
export const order = stored<Order | null>("exam", null);

export function orderFor(request: Request): Order {
  return { ...request, races: request.ownRaces ? withRaces({ words: [] }) : { words: [] } };
}

/** What `predict --json` says of a map, or `plan --json` without the outcome. */
export interface March {
  outcome: string;
  survivors: number | null;
  days: number | null;
  route: string[];
}

export interface ExamMap {
  name: string;
  text: string;
  /** The address of its drawing, which marks no route. */
  picture: string;
  march: March;
  /** The cheapest win, on a map whose usual route is a defeat. */
  plan?: March;
}

export interface Exam {
  order: Order;
  words: string[];
  answer: Answer;
  /** The maps, the key and the rules, by name. */
  files: Files<Uint8Array>;
  maps: ExamMap[];
  /** What the engine promises of these maps. */
  promises: string;
  rules: string;
}

const folder = "exam";

function jobOf({ races }: Order, words: string[], files: Files = {}): Job {
  return { words: [...words, ...races.words], files: { ...races.files, ...files } };
}

/** To `draw`, --route means that the route is to be marked, which would give the answer away. */
function withoutRoute(flags: string[]): string[] {
  return flags.filter((word, place) => word !== "--route" && flags[place - 1] !== "--route");
}

async function examMap(ordered: Order, name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<ExamMap> {
  const ask = (...words: string[]): Promise<Answer> => run(jobOf(ordered, words, { [name]: bytes }), { signal });
  const marchOf = async (command: string): Promise<March> =>
    jsonOf<March>(await ask(command, name, "--json", "--no-record", ...ordered.flags)) as March;
  const drawing = await ask("draw", name, "-o", "-", ...withoutRoute(ordered.flags));
  return {
    name,
    text: new TextDecoder().decode(bytes),
    picture: `data:image/svg+xml,${encodeURIComponent(drawing.output)}`,
    march: await marchOf("predict"),
    plan: ordered.kind === "detour" ? await marchOf("plan") : undefined,
  };
}

async function generate(ordered: Order, control: Control): Promise<Exam> {
  const { kind, count, villages, seed, flags } = ordered;
  const size = villages === "" ? [] : ["--villages", villages];
  const job = jobOf(ordered,
    ["generate", "--want", kind, "--count", count, ...size, "--seed", seed, ...flags, "--excel", "--out", folder]);
  const answer = await run(job, control);
  const files = Object.fromEntries(
    Object.entries(answer.files).map(([path, bytes]) => [path.slice(folder.length + 1), bytes]));
  const names = Object.keys(files).filter((name) => name.endsWith(".txt")).sort();
  const maps: ExamMap[] = [];
  for (const name of names) {
    control.onProgress?.({ task: msg("Drawing the maps"), done: maps.length / names.length });
    maps.push(await examMap(ordered, name, files[name], control.signal));
  }
  // The first line names the folder, and the last two give the rules and the seed.
  const lines = answer.output.trimEnd().split("\n");
  const promises = lines.slice(1, -2).join("\n");
  return { order: ordered, words: job.words, answer, files, maps, promises, rules: lines.at(-2) ?? "" };
}

let latest: { exam: Exam; language: string } | undefined;

/** An exam that was refused has no maps. */
export async function examOf(ordered: Order, control: Control): Promise<Exam> {
  const language = languageCode.value;
  if (latest?.exam.order !== ordered || latest.language !== language) {
    latest = { exam: await generate(ordered, control), language };
  }
  return latest.exam;
}
