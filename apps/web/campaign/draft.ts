// The map that the user is working on, and the earlier maps that were set aside for it.
import { effect, signal } from "@preact/signals";
import type { Job } from "../engine/job";
import { withRaces } from "../races/store";
import { stored } from "../shell/storage";
import { examples } from "./examples";

export interface Draft {
  /** The file's name. */
  name: string;
  text: string;
  /** The rule flags and --set, as words of a command line. */
  flags: string[];
}

/** A browser stores about five million characters for the whole app. */
const mostCharactersKept = 500_000;

const kept = stored<Draft>("campaign", { name: examples[0].name, text: examples[0].text, flags: [] });

export const draft = signal(kept.value);

/** Newest first. They stay until the user brings them back or discards them. */
export const setAside = stored<Draft[]>("campaign-aside", []);

/** What the last replacement took away, while it is fresh enough to offer an undo. */
export const justReplaced = signal<Draft | null>(null);

/** It changes only on request, so that an edit is the only cause of a new verdict. */
export const seed = stored("campaign-seed", "1");

export function fitsStorage({ text }: Draft): boolean {
  return text.length <= mostCharactersKept;
}

effect(() => void (draft.value = kept.value));
effect(() => void (fitsStorage(draft.value) && (kept.value = draft.value)));

function same(one: Draft, other: Draft): boolean {
  return one.text === other.text && one.flags.join("\n") === other.flags.join("\n");
}

/** Whether putting `next` in the place of `old` takes away a map or rules that the user chose. */
export function losesWork(old: Draft, next: Draft): boolean {
  const isGiven = old.text.trim() === "" || [next, ...examples].some(({ text }) => text === old.text);
  return !isGiven || (old.flags.length > 0 && !same({ ...old, text: next.text }, next));
}

/** A name that is safe as a word of a command line, and beside the other files of a job. */
function fileName(name: string): string {
  const plain = name.replace(/[\x2f\\\p{C}]/gu, "_").replace(/^[-.]+/, "").slice(-60) || "map";
  return /\.(txt|csv)$/i.test(plain) ? plain : `${plain}.txt`;
}

export function replaceDraft(next: Draft): void {
  const old = draft.value;
  const lost = losesWork(old, next);
  // While a map too large to store is on show, the stored one is an earlier version of the user's work.
  const aside = losesWork(kept.value, next) ? [kept.value] : [];
  setAside.value = [...aside, ...setAside.value.filter((one) => ![next, ...aside].some((other) => same(one, other)))];
  justReplaced.value = lost ? old : null;
  if (!fitsStorage(next)) {
    kept.value = { name: "map.txt", text: "", flags: [] };
  }
  draft.value = { name: fileName(next.name), text: next.text, flags: next.flags };
}

export function editDraft(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

/** A command about the map, under its rules and with the user's races. */
export function jobFor(command: string, ...more: string[]): Job {
  const { name, text, flags } = draft.value;
  return withRaces({ words: [command, name, ...flags, ...more, "--json"], files: { [name]: text } });
}

/** The same, for a command that records a run. */
export function runFor(command: "predict" | "plan"): Job {
  return { ...jobFor(command, "--seed", seed.value), report: true };
}

/** The words that give a run again. Only one that rolled needs its seed. */
export function wordsFor(command: "predict" | "plan", report: RunReport): string[] {
  return (report.seed === "" ? jobFor(command) : runFor(command)).words;
}
