// The engine's tables of rules and races, and how a list of flags is read and changed by them.
import { type Control, run } from "../engine/client";
import { jsonOf, useLiveWork, type Work } from "../engine/use_work";
import { scripts, withRaces } from "../races/store";

/** Something that the words `[flag, prefix + value]` choose. */
export interface Setting {
  flag: string;
  prefix: string;
  /** The value in force when no flag chooses one. */
  usual: string;
}

/** A rule of the engine, or a setting of a race. Its sentences may be empty, and a number has no choices. */
export interface Rule extends Setting {
  name: string;
  topic: "march" | "battle" | "allies";
  race: string;
  question: string;
  choices: { name: string; meaning: string }[];
}

export interface RaceFacts {
  name: string;
  /** The name of its plugin or script, without the folder. */
  file: string;
  weapon: string;
  health: number;
  damage: number;
  min_range: number;
  max_range: number;
}

export interface RuleTables {
  /** Every flag that changes the rules. `value` stands for its value in `help`, and is empty if it takes none. */
  flags: { name: string; value: string; help: string }[];
  rules: Rule[];
  races: RaceFacts[];
}

export async function ruleTables(control?: Control): Promise<RuleTables | null> {
  return jsonOf<RuleTables>(await run(withRaces({ words: ["rules"], query: true }), control));
}

/** The tables in the reader's language. They hold the user's races too, and follow them. */
export function useRuleTables(): Work<RuleTables | null> {
  return useLiveWork(ruleTables, [scripts.value], 300);
}

/** Each flag with its value, if it has one. */
export function clauses(flags: string[]): string[][] {
  const found: string[][] = [];
  for (const word of flags) {
    if (word.startsWith("--") || found.length === 0) {
      found.push([word]);
    } else {
      found[found.length - 1].push(word);
    }
  }
  return found;
}

export function areRuleFlags(flags: string[], tables: RuleTables): boolean {
  return clauses(flags).every(([flag, ...values]) =>
    tables.flags.some(({ name, value }) => name === flag && values.length === (value === "" ? 0 : 1)));
}

/** The value that a clause gives to a setting, or undefined if it is about another. */
export function valueIn([flag, value = ""]: string[], setting: Setting): string | undefined {
  return flag === setting.flag && value.startsWith(setting.prefix) ? value.slice(setting.prefix.length) : undefined;
}

export function valueOf(setting: Setting, flags: string[]): string | undefined {
  return clauses(flags).reduce<string | undefined>((last, clause) => valueIn(clause, setting) ?? last, undefined);
}

/** An empty or usual value needs no flag. */
export function withValue(flags: string[], setting: Setting, value: string): string[] {
  const others = clauses(flags).filter((clause) => valueIn(clause, setting) === undefined).flat();
  return value === "" || value === setting.usual ? others : [...others, setting.flag, setting.prefix + value];
}
