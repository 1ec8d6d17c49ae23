// The battle on the table. Only its words, its seed and the lines typed so far are kept: the engine fights it again
// from them at every step.
import { type Control, run } from "../engine/client";
import type { Answer, Job } from "../engine/job";
import { changeLogUnless, readLog } from "../engine/log";
import { jsonOf } from "../engine/use_work";
import { stored } from "../shell/storage";
import { leaveWords, riskWords, type RulesInForce, type Territory, territoryWord, untilWords } from "./plan";

export interface Battle {
  attackers: string;
  /** The stacks that may still attack this territory if these attackers fail. */
  laterStacks?: string[];
  territories: Territory[];
  /** Which of them is under attack. */
  place: number;
  /** The flags for the rules and for the players' names. */
  rules: string[];
  seed: string;
  /** The lines typed at the prompts of --step, or null for a battle that is rolled in one go. */
  typed: string[] | null;
  recorded: boolean;
}

/** The sides of each die that a player rolls, or the faces that they show. */
export interface Hands {
  attack: number[];
  defence: number[];
}

/** What `risk battle --json` answers. */
export interface Standing {
  winner: "attacker" | "defender";
  attackers: number;
  defenders: number;
  waves: number;
  retreated: boolean;
  rules: RulesInForce;
  broken_off_by?: string;
  attacker?: string;
  defender?: string;
  next_wave?: Hands & { win: number; certain: boolean; worn_down?: number };
  next_attackers?: number;
}

export const lines = { roll: "", accept: "", undo: "u", retreat: "r" };

export const battle = stored<Battle | null>("risk.battle", null);

export function diceLine({ attack, defence }: Hands): string {
  return `${defence.join(" ")} / ${attack.join(" ")}`;
}

export function newBattle(setup: Omit<Battle, "seed" | "recorded">): Battle {
  return { ...setup, seed: String(crypto.getRandomValues(new BigUint64Array(1))[0] >> 1n), recorded: false };
}

export function withLines(fought: Battle, ...more: string[]): Battle {
  return { ...fought, typed: [...(fought.typed ?? []), ...more] };
}

export function jobOf({ attackers, territories, place, rules, seed, typed }: Battle): Job {
  const aims = [...leaveWords(territories.slice(place)), ...untilWords(territories)];
  const flags = [...rules, ...aims, "--seed", seed, ...(typed ? ["--step"] : [])];
  return { words: riskWords("battle", [attackers, territoryWord(territories[place])], flags), typed: typed ?? [] };
}

/** Shows how a battle stands by retreating from a copy of it. A battle that is over never reads that line. */
export function look(fought: Battle, control: Control): Promise<Answer> {
  return run({ ...jobOf(fought.typed ? withLines(fought, lines.retreat) : fought), report: true }, control);
}

/** Real dice that end a battle may be mistyped, so the engine waits for the player to accept them. */
export function phaseOf({ typed }: Battle, standing: Standing): "fighting" | "to accept" | "over" {
  const last = typed?.at(-1) ?? lines.roll;
  if (last === lines.retreat) {
    return "over";
  }
  if (standing.next_wave) {
    return "fighting";
  }
  return last === lines.roll ? "over" : "to accept";
}

/** Why the engine will not take the last line as a wave, if it will not. It says so above its next prompt. */
export async function refusalOf(moved: Battle, before: Standing, control: Control): Promise<string | null> {
  const after = jsonOf<Standing>(await run(jobOf(withLines(moved, lines.retreat)), control));
  return after?.waves === before.waves ? (await run(jobOf(moved), control)).question?.split("\n")[0] ?? null : null;
}

export async function rolledToTheEnd(fought: Battle, now: Standing, control: Control): Promise<Battle> {
  if (fought.typed?.length === 0) {
    // The same dice fall without --step, which spares the odds before each wave.
    return { ...fought, typed: null };
  }
  const rolling = (waves: number): Battle =>
    ({ ...fought, typed: fought.typed?.concat(Array<string>(waves).fill(lines.roll)) ?? null });
  const end = jsonOf<Standing>(await run(jobOf(rolling(now.attackers + now.defenders)), control));
  return end ? rolling(end.waves - now.waves) : fought;
}

/** The log itself says whether another tab, or this one before a reload, has recorded the battle already. */
export async function record(fought: Battle): Promise<Answer | null> {
  const isRecorded = async (): Promise<boolean> =>
    jsonOf<string>(await readLog({ words: ["last-risk-seed"], query: true })) === fought.seed;
  const answer = await changeLogUnless(isRecorded, jobOf(fought));
  if ((answer === null || answer.exit === 0) && battle.value?.seed === fought.seed) {
    battle.value = { ...battle.value, recorded: true };
  }
  return answer;
}
