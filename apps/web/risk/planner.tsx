// Before the battle: troops and rules on one side, and their odds on the other.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { msg, percent } from "../../report/page/language";
import { jsonOf, useAnswer, useWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { battle, look, newBattle } from "./battle";
import { NeedCard, type Odds, OddsView } from "./odds";
import { plan, riskWords, type RuleTables, ruleWords, territoryWord } from "./plan";
import { RulesForm } from "./rules_form";
import { TroopsForm } from "./troops_form";

export function Planner(): JSX.Element {
  const { attackers, territories, flags } = plan.value;
  const words = riskWords("odds", [attackers.trim(), ...territories.map(territoryWord)], ruleWords(plan.value));
  const work = useAnswer({ words }, [plan.value]);
  const odds = jsonOf<Odds>(work.result);
  const tables = jsonOf<RuleTables>(useAnswer({ words: ["risk-rules"], query: true }, []).result);

  // A battle has limits of its own, so it is tried while the form is still there to mend it.
  const trial = useWork();
  useEffect(trial.clear, [plan.value]);
  const fight = async (): Promise<void> => {
    const isFought = ([name]: [string, string]): boolean =>
      tables?.flags.find((flag) => flag.name === name)?.inBattle ?? true;
    const rules = ruleWords({ ...plan.value, flags: Object.fromEntries(Object.entries(flags).filter(isFought)) });
    const typed = odds?.rules.balanced ? null : [];
    const begun = newBattle({ attackers: attackers.trim(), territories, place: 0, rules, typed });
    if ((await trial.start((control) => look(begun, control)))?.exit === 0) {
      battle.value ??= begun;
    }
  };

  return (
    <div class="risk-planner">
      <div>
        <section class="card stack risk-armies">
          <TroopsForm tables={tables} rules={odds?.rules} />
          <Diagnostics list={(trial.result ?? work.result)?.diagnostics} />
        </section>
        {tables && <RulesForm tables={tables} rules={odds?.rules} />}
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
            {msg("To battle")}{odds && <span aria-hidden="true">{percent(odds.win, 1)}</span>}
          </button>
        </div>
        {odds && <NeedCard />}
      </div>
    </div>
  );
}
