// Finds out whether a script works, and what the engine makes of it.
import { type Control, run } from "../engine/client";
import type { Diagnostic, Job } from "../engine/job";
import { jsonOf } from "../engine/use_work";
import { settle, withOtherRaces, written } from "./store";

/** An entry of `plugins list --json`. */
export interface Race {
  name: string;
  kind: "race" | "game";
  path: string;
  weapon: string;
  health: number;
  damage: number;
  min_range: number;
  max_range: number;
  settings: { name: string; value: number | string; choices: string[]; help: string }[];
}

export interface Script {
  file: string;
  text: string;
}

/** A script that works. */
export interface Contender extends Script {
  race: Race;
  rivals: string[];
}

export interface Trial {
  contender: Contender | null;
  diagnostics: Diagnostic[];
}

/** The script comes after the user's others, so that it cannot take a name from one of them. */
export function jobFor({ file, text }: Script, words: string[]): Job {
  const job = withOtherRaces({ words, files: { [file]: text } }, file);
  return { ...job, words: [...job.words, "--plugins", file] };
}

export function blames({ faults }: Diagnostic, file: string): boolean {
  return faults.some((fault) => fault.file.endsWith(`/${file}`));
}

async function findings(script: Script, control: Control): Promise<Trial> {
  const listed = await run(jobFor(script, ["plugins", "list", "--json"]), control);
  const races = jsonOf<Race[]>(listed)?.filter(({ kind }) => kind === "race") ?? [];
  const race = races.find(({ path }) => path.endsWith(`/${script.file}`));
  if (!race) {
    return { contender: null, diagnostics: listed.diagnostics };
  }
  const rivals = races.filter((other) => other !== race).map(({ name }) => name);
  // A rest and a short battle call every hook.
  const battle = ["battle", "3", race.name, "3", rivals[rivals.length - 1], "--rests", "1", "--seed", "1"];
  const fought = await run(jobFor(script, [...battle, "--no-record"]), control);
  return fought.diagnostics.some((one) => blames(one, script.file))
    ? { contender: null, diagnostics: fought.diagnostics }
    : { contender: { ...script, race, rivals }, diagnostics: listed.diagnostics };
}

/** If the script works, the other screens play with it from then on. */
export async function tryScript(script: Script, control: Control): Promise<Trial> {
  const trial = await findings(script, control);
  settle(script.file, script.text, trial.contender !== null);
  return trial;
}

/** For a script that is not on show. Nobody can cancel this trial, so it has a deadline. */
export async function tryUnseen(file: string): Promise<void> {
  if (file in written.value) {
    // A trial that does not end leaves a draft, which is tried again when the user opens it.
    await tryScript({ file, text: written.value[file] }, { signal: AbortSignal.timeout(20_000) }).catch(() => null);
  }
}
