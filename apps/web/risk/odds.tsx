// The answers to a plan: the chance, how it may end, and the army that it takes.
import type { JSX } from "preact";
import { decimal, msg, percent, plural } from "../../report/page/language";
import { jsonOf, useAnswer } from "../engine/use_work";
import { stored } from "../shell/storage";
import { CommandLine } from "../widgets/command_line";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { ChanceBar } from "./chance_bar";
import { fightingText, territoryName } from "./names";
import { type Outcome, OutcomesChart } from "./outcomes";
import { changePlan, plan, riskWords, type RulesInForce, ruleWords, territoryWord } from "./plan";

/** What `risk odds --json` answers. */
export interface Odds {
  rules: RulesInForce;
  win: number;
  taken: number[];
  retreat: number;
  expected_attackers: number;
  expected_defenders: number;
  outcomes?: Outcome[];
}

interface Need {
  rules: RulesInForce;
  attackers: number | null;
  win: number;
}

const wantedChances = ["50%", "75%", "90%", "95%", "99%"];
const wanted = stored("risk.wanted", "90%");

export function OddsView({ odds }: { odds: Odds }): JSX.Element {
  const isChain = odds.taken.length > 1;
  return (
    <>
      <p class="risk-chance" role="status">
        <b>{percent(odds.win, 1)}</b> <span>{isChain ? msg("to take them all") : msg("to take the territory")}</span>
      </p>
      {isChain ? (
        <ol class="risk-chain">
          {odds.taken.map((chance, place) => (
            <li><span>{territoryName(place)}</span><ChanceBar chance={chance} /><b>{percent(chance, 1)}</b></li>
          ))}
        </ol>
      ) : <ChanceBar chance={odds.win} />}
      {odds.outcomes && <OutcomesChart outcomes={odds.outcomes} />}
      <dl class="figures">
        <div><dt>{msg("fighters left, on average")}</dt><dd>{decimal(odds.expected_attackers, 1)}</dd></div>
        <div><dt>{msg("defenders left, on average")}</dt><dd>{decimal(odds.expected_defenders, 1)}</dd></div>
        {odds.retreat > 0 && <div><dt>{msg("end in a retreat")}</dt><dd>{percent(odds.retreat, 1)}</dd></div>}
      </dl>
    </>
  );
}

function NeededArmy({ need: { attackers, win, rules } }: { need: Need }): JSX.Element {
  if (attackers === null) {
    return <p role="status">{msg("Under these rules, no army has that chance.")}</p>;
  }
  return (
    <div class="risk-heading">
      <p role="status">
        <b class="risk-needed">{plural("{} attacker", "{} attackers", attackers)}</b>{" "}
        <span class="hint">
          {rules.reserve > 0 && `${fightingText(attackers - rules.reserve)} · `}
          {msg("{} to win", percent(win, 1))}
        </span>
      </p>
      <button onClick={() => changePlan({ attackers: String(attackers) })}>{msg("Use this army")}</button>
    </div>
  );
}

/** The delay lets the odds, which matter more, reach the engine first. */
export function NeedCard(): JSX.Element {
  const flags = [...ruleWords(plan.value), "--chance", wanted.value];
  const words = riskWords("need", plan.value.territories.map(territoryWord), flags);
  const work = useAnswer({ words }, [JSON.stringify(words)], 120);
  const need = jsonOf<Need>(work.result);
  return (
    <section class="card stack risk-need">
      <h2>{msg("How many do I need?")}</h2>
      <div class="segmented" role="group" aria-label={msg("The chance wanted")}>
        {wantedChances.map((chance) => (
          <button aria-pressed={chance === wanted.value} onClick={() => (wanted.value = chance)}>{chance}</button>
        ))}
      </div>
      {need ? <NeededArmy need={need} /> : <Diagnostics list={work.result?.diagnostics} />}
      <WorkStatus work={work} />
      <CommandLine words={words} />
    </section>
  );
}
