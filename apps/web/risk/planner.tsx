// Before the battle: troops and rules on one side, and their odds on the other.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { msg } from "../../report/page/language";
import { jsonOf, useAnswer, useWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { battle, look, newBattle } from "./battle";
import { LuckCard } from "./luck_card";
import { aimText, NeedCard, type Odds, OddsView } from "./odds";
import {
  type Flag, leaveWords, plan, type Preset, riskWords, ruleWords, stacksWord, territoryWord, untilWords,
} from "./plan";
import { players, PlayersForm, playerWords, rememberPlayers } from "./players";
import { RulesForm } from "./rules_form";
import { TroopsForm } from "./troops_form";

export function Planner(): JSX.Element {
  const { territories, flags } = plan.value;
  const words = riskWords("odds", [stacksWord(plan.value), ...territories.map(territoryWord)],
    [...ruleWords(plan.value), ...leaveWords(territories), ...untilWords(territories)]);
  const work = useAnswer({ words }, [plan.value]);
  const odds = jsonOf<Odds>(work.result);
  const knownFlags = jsonOf<Flag[]>(useAnswer({ words: ["risk-rules"], query: true }, []).result);
  const presets = jsonOf<{ presets: Preset[] }>(useAnswer({ words: riskWords("rules", [], []) }, []).result)?.presets;

  // A battle has limits of its own, so it is tried while the form is still there to mend it.
  const trial = useWork();
  useEffect(trial.clear, [plan.value, players.value]);
  const fight = async (): Promise<void> => {
    const isFought = ([name]: [string, string]): boolean =>
      knownFlags?.find((flag) => flag.name === name)?.inBattle ?? true;
    const rules = ruleWords({ ...plan.value, flags: Object.fromEntries(Object.entries(flags).filter(isFought)) });
    const typed = odds?.rules.balanced ? null : [];
    const [attackers, ...laterStacks] = stacksWord(plan.value).split(/(?!^)\+/);
    const begun =
      newBattle({ attackers, laterStacks, territories, place: 0, rules: [...rules, ...playerWords()], typed });
    if ((await trial.start((control) => look(begun, control)))?.exit === 0) {
      rememberPlayers();
      battle.value ??= begun;
    }
  };

  return (
    <div class="risk-planner">
      <div>
        <section class="card stack risk-armies">
          <TroopsForm presets={presets} rules={odds?.rules} />
          <Diagnostics list={(trial.result ?? work.result)?.diagnostics} />
        </section>
        <PlayersForm />
        {presets && knownFlags && <RulesForm presets={presets} flags={knownFlags} rules={odds?.rules} />}
      </div>
      <div>
        {(odds || work.state !== "done") && (
          <section class="card stack risk-odds" aria-label={msg("The odds")}>
            {odds && <OddsView odds={odds} />}
            <WorkStatus work={work} />
            <CommandLine words={words} />
          </section>
        )}
        <div class="risk-dock">
          <WorkStatus work={trial} />
          <button class="primary risk-main" disabled={!odds} onClick={() => void fight()}>
            {msg("To battle")}{odds && <span aria-hidden="true">{aimText(odds)}</span>}
          </button>
        </div>
        {odds && <NeedCard />}
        <LuckCard />
      </div>
    </div>
  );
}
