// Who has been lucky with the dice, over the battles in the history.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { decimal, msg, plural } from "../../report/page/language";
import { logChanges, readLog } from "../engine/log";
import { jsonOf, useLiveWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { AnswerStatus } from "../widgets/status";
import { chanceText } from "./names";

/** One of the players that `analyse luck --json` lists. */
interface Player {
  name: string;
  battles: number;
  waves: number;
  luck: number;
  rarity: number;
  verdict: string;
}

const eveningMilliseconds = 12 * 60 * 60 * 1000;

function PlayerLuck({ player: { name, battles, waves, luck, rarity, verdict } }: { player: Player }): JSX.Element {
  const unnamed = new Map([["attacker", msg("Attacker")], ["defender", msg("Defender")]]);
  const verdicts: Record<string, string> = {
    "very lucky": msg("Very lucky"),
    lucky: msg("Lucky"),
    ordinary: msg("Ordinary luck"),
    unlucky: msg("Unlucky"),
    "very unlucky": msg("Very unlucky"),
  };
  const share = chanceText(rarity, waves === 0);
  return (
    <li>
      <b>{unnamed.get(name) ?? name}</b>
      <b class={luck < 0 ? "behind" : "ahead"}>{luck < 0 ? "−" : "+"}{decimal(Math.abs(luck), 1)}</b>
      <p class="hint">
        {verdicts[verdict]} · {plural("{} battle", "{} battles", battles)} ·{" "}
        {luck < 0 ? msg("{} of evenings go this badly or worse", share)
          : msg("{} of evenings go this well or better", share)}
      </p>
    </li>
  );
}

export function LuckCard(): JSX.Element {
  const [isAll, setIsAll] = useState(false);
  const since = new Date(Date.now() - eveningMilliseconds).toISOString().slice(0, "0000-00-00T00:00".length);
  const words = ["analyse", "luck", "--all", ...(isAll ? [] : ["--since", since]), "--json"];
  const work = useLiveWork((control) => readLog({ words }, control), [logChanges.value, isAll]);
  const ranking = jsonOf<{ result: { players: Player[] } | null }>(work.result)?.result?.players ?? [];
  return (
    <section class="card stack risk-luck">
      <h2>{msg("The evening's luck")}</h2>
      <div class="segmented" role="group" aria-label={msg("The battles that count")}>
        <button aria-pressed={!isAll} onClick={() => setIsAll(false)}>{msg("Last 12 hours")}</button>
        <button aria-pressed={isAll} onClick={() => setIsAll(true)}>{msg("Whole history")}</button>
      </div>
      {ranking.length > 0 && <ol>{ranking.map((player) => <PlayerLuck player={player} />)}</ol>}
      <p class="hint">
        {ranking.length > 0
          ? msg("Luck is the troops that a player was expected to lose, less those that were lost.")
          : msg("Name the players and fight a battle, and this shows whom the dice favour.")}
      </p>
      <AnswerStatus work={work} />
      <CommandLine words={words} />
    </section>
  );
}
