// A race's chances against each of the others.
import type { JSX } from "preact";
import { msg, percent } from "../../report/page/language";
import { type Control, run } from "../engine/client";
import type { Diagnostic } from "../engine/job";
import { jsonOf, type Work } from "../engine/use_work";
import { stored } from "../shell/storage";
import { CommandLine } from "../widgets/command_line";
import { WorkStatus } from "../widgets/status";
import { ArmySizes } from "./army_sizes";
import { blames, type Contender, jobFor } from "./trial";

/** The warriors on each side, for the odds and the balance. */
export const armySize = stored("race-army", 10);

/** An entry of `matchups --json`. Its figures are null if the battle passed a limit. */
interface Matchup {
  race: string;
  win: number | null;
  stalemate: number | null;
  method: "exact" | "sampled" | null;
  error: number | null;
}

export interface Odds {
  rows: { rival: string; first?: Matchup; second?: Matchup }[];
  diagnostics: Diagnostic[];
  words: string[];
}

/** Asks for one rival at a time, since all of `matchups` would also set the rivals against each other. */
export async function oddsOf(contender: Contender, count: number, { signal, onProgress }: Control): Promise<Odds> {
  const { race, rivals, file } = contender;
  const words = ["matchups", "--count", String(count), "--json"];
  const odds: Odds = { rows: [], diagnostics: [], words: jobFor(contender, words).words };
  for (const [place, rival] of rivals.entries()) {
    onProgress?.({ task: msg("Fighting {}", rival), done: place / rivals.length });
    const answer = await run(jobFor(contender, [...words, "--races", `${race.name},${rival}`]), { signal });
    const errors = answer.diagnostics.filter(({ level }) => level === "error");
    if (errors.some((error) => blames(error, file))) {
      return { ...odds, rows: [], diagnostics: errors };
    }
    const pairs = jsonOf<Matchup[]>(answer) ?? [];
    const ledBy = (name: string): Matchup | undefined => pairs.find((pair) => pair.race === name);
    odds.rows.push({ rival, first: ledBy(race.name), second: ledBy(rival) });
    odds.diagnostics.push(...errors);
  }
  return odds;
}

function Chance({ pair, ours }: { pair?: Matchup; ours: boolean }): JSX.Element {
  if (!pair || pair.win === null || pair.stalemate === null) {
    return <td class="hint">{msg("undecided")}</td>;
  }
  const win = ours ? pair.win : 1 - pair.win - pair.stalemate;
  const chanceText = (chance: number): string => percent(chance, 1, pair.error === 0);
  return (
    <td>
      <div class="race-chance">
        <b>{chanceText(win)}</b>
        <span class="race-bar" aria-hidden="true">
          <span style={{ width: `${100 * win}%` }} />
          <span style={{ width: `${100 * pair.stalemate}%` }} />
        </span>
      </div>
      {pair.stalemate >= 0.001 && <p class="hint">{msg("Stalemate: {}", chanceText(pair.stalemate))}</p>}
      {pair.method === "sampled" && <p class="hint">{msg("Sampled, ±{}", percent(pair.error ?? 0, 1))}</p>}
    </td>
  );
}

export function OddsCard({ work }: { work: Work<Odds> }): JSX.Element {
  const { rows = [], words } = work.result ?? {};
  const sampled = rows.some(({ first, second }) => first?.method === "sampled" || second?.method === "sampled");
  return (
    <section class="card stack">
      <div class="row race-heading">
        <h2>{msg("Its chance of victory")}</h2>
        {rows.length > 0 && (
          <span class={sampled ? "badge doubtful" : "badge good"}>
            {sampled ? msg("Partly sampled") : msg("Exact")}
          </span>
        )}
      </div>
      <ArmySizes chosen={armySize} />
      {rows.length > 0 && (
        <table class="race-odds" aria-busy={work.state === "busy"}>
          <thead>
            <tr><th>{msg("Against")}</th><th>{msg("Moving first")}</th><th>{msg("Moving second")}</th></tr>
          </thead>
          <tbody>
            {rows.map(({ rival, first, second }) => (
              <tr><th scope="row">{rival}</th><Chance pair={first} ours /><Chance pair={second} ours={false} /></tr>
            ))}
          </tbody>
        </table>
      )}
      {words && rows.length === 0 && <p class="hint">{msg("The script failed in a battle, so there are no odds.")}</p>}
      <WorkStatus work={work} />
      {words && <CommandLine words={words} />}
    </section>
  );
}
