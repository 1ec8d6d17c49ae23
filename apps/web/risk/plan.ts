// The attack that the user is weighing, and the words that ask the engine about it.
import { stored } from "../shell/storage";

export interface Territory {
  defenders: string;
  /** Suffixes such as "capital" or "d8". */
  traits: string[];
}

/** All is kept as it was typed, since only the engine judges it. */
export interface Plan {
  attackers: string;
  territories: Territory[];
  preset: string;
  /** By name. A switch that is on has an empty value. */
  flags: Record<string, string>;
}

export interface Flag {
  name: string;
  /** The word that stands for its value in the help, or nothing for a switch. */
  value: string;
  help: string;
  group: string;
  /** Whether `risk battle` takes it too. */
  inBattle: boolean;
}

export interface RuleTables {
  presets: { name: string; isTrait: boolean }[];
  flags: Flag[];
}

/** The `rules` of every answer. A flag's value is under its name, as "attack_dice" for --attack-dice. */
export interface RulesInForce extends Record<string, unknown> {
  attack_dice: number;
  defence_dice: number;
  ties: "attacker" | "defender";
  reserve: number;
  balanced: boolean;
}

export const plan = stored<Plan>("risk.plan", {
  attackers: "12",
  territories: [{ defenders: "8", traits: [] }],
  preset: "board",
  flags: {},
});

export function changePlan(change: Partial<Plan>): void {
  plan.value = { ...plan.value, ...change };
}

export function territoryWord({ defenders, traits }: Territory): string {
  return [defenders.trim(), ...traits].join(":");
}

export function ruleWords({ preset, flags }: Plan): string[] {
  const wordsOf = ([name, value]: [string, string]): string[] =>
    value.startsWith("-") ? [`${name}=${value}`] : [name, value].filter((word) => word !== "");
  return ["--rules", preset, ...Object.entries(flags).flatMap(wordsOf)];
}

/** Troops that look like a flag go after "--", so that they are refused as troops. */
export function riskWords(command: string, troops: string[], flags: string[]): string[] {
  return troops.some((word) => word.startsWith("-"))
    ? ["risk", command, ...flags, "--json", "--", ...troops]
    : ["risk", command, ...troops, ...flags, "--json"];
}
