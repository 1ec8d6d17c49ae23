// The attack that the user is weighing, and the words that ask the engine about it.
import { stored } from "../shell/storage";

export interface Territory {
  defenders: string;
  /** Suffixes such as "capital" or "d8". */
  traits: string[];
  /** The garrison that stays here when a chain goes on, if the player chose one. */
  leave?: string;
  /** The defenders to wear it down to. That counts only if it is the one territory. */
  until?: string;
}

/** All is kept as it was typed, since only the engine judges it. */
export interface Plan {
  attackers: string;
  /** The stacks that attack the first territory after `attackers` have failed. */
  laterStacks?: string[];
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

/** One of those that `risk rules --json` lists. */
export interface Preset {
  name: string;
  /** Whether a territory can have it as a trait. */
  suffix: boolean;
}

/** The `rules` of every answer. A flag's value is under its name, as "attack_dice" for --attack-dice. */
export interface RulesInForce extends Record<string, unknown> {
  attack_dice: number;
  defence_dice: number;
  ties: "attacker" | "defender";
  reserve: number;
  balanced: boolean;
  until?: number;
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

export function stacksWord({ attackers, laterStacks = [] }: Plan): string {
  return [attackers, ...laterStacks].map((troops) => troops.trim()).join("+");
}

export function flagWords([name, value]: [string, string]): string[] {
  return value.startsWith("-") ? [`${name}=${value}`] : [name, value].filter((word) => word !== "");
}

export function ruleWords({ preset, flags }: Plan): string[] {
  return ["--rules", preset, ...Object.entries(flags).flatMap(flagWords)];
}

/** The garrisons along a chain. The last territory keeps everyone. */
export function leaveWords(chain: Territory[]): string[] {
  const passed = chain.slice(0, -1);
  const garrisons = passed.map(({ leave }) => leave?.trim() || "1");
  return passed.some(({ leave }) => leave !== undefined) ? flagWords(["--leave", garrisons.join(",")]) : [];
}

export function untilWords(territories: Territory[]): string[] {
  const until = territories.length === 1 ? territories[0].until?.trim() : undefined;
  return until ? flagWords(["--until", until]) : [];
}

/** Troops that look like a flag go after "--", so that they are refused as troops. */
export function riskWords(command: string, troops: string[], flags: string[]): string[] {
  return troops.some((word) => word.startsWith("-"))
    ? ["risk", command, ...flags, "--json", "--", ...troops]
    : ["risk", command, ...troops, ...flags, "--json"];
}
