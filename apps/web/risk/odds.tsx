// The answers to a plan: the chance, how it may end, and the army that it takes.
import type { JSX } from "preact";
import { decimal, grouped, msg, plural } from "../../report/page/language";
import { jsonOf, useAnswer } from "../engine/use_work";
import { stored } from "../shell/storage";
import { CommandLine } from "../widgets/command_line";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { ChanceBar } from "./chance_bar";
import { chanceText, fightingText, stackName, territoryName } from "./names";
import { type Outcome, OutcomesChart } from "./outcomes";
import { changePlan, leaveWords, plan, riskWords, type RulesInForce, ruleWords, territoryWord } from "./plan";

/** What `risk odds --json` answers. */
export interface Odds {
  rules: RulesInForce;
  win: number;
  taken: number[];
  /** For each territory, whether its chance is exactly 0 or 1. */
  certain: boolean[];
  worn_down?: number;
  stacks?: { taken: number }[];
  retreat: number;
  expected_attackers: number;
  expected_defenders: number;
  outcomes?: Outcome[];
}

interface Need {
  rules: RulesInForce;
  attackers: number | null;
  win: number;
  certain: boolean;
}

const wantedChances = ["50%", "75%", "90%", "95%", "99%"];
const wanted = stored("risk.wanted", "90%");

/** The chance of what the player is after: to wear the defenders down, or else to win. */
export function aimText({ worn_down: wornDown, win, certain }: Odds): string {
  return wornDown === undefined ? chanceText(win, certain.at(-1)) : chanceText(wornDown);
}

function ChanceRow({ name, chance, certain }: { name: string; chance: number; certain?: boolean }): JSX.Element {
  return <li><span>{name}</span><ChanceBar chance={chance} /><b>{chanceText(chance, certain)}</b></li>;
}

export function OddsView({ odds }: { odds: Odds }): JSX.Element {
  const { taken, certain, stacks, rules: { until } } = odds;
  const isChain = taken.length > 1;
  const conquest = isChain ? msg("to take them all") : msg("to take the territory");
  return (
    <>
      <p class="risk-chance" role="status">
        <b>{aimText(odds)}</b>{" "}
        <span>{until === undefined ? conquest : msg("to wear them down to {} or fewer", grouped(until))}</span>
      </p>
      {isChain ? (
        <ol class="risk-chain">
          {taken.map((chance, place) => (
            <ChanceRow name={territoryName(place)} chance={chance} certain={certain[place]} />
          ))}
        </ol>
      ) : <ChanceBar chance={odds.worn_down ?? odds.win} />}
      {stacks && until === undefined && (
        <>
          <p class="hint">{msg("The chance that the first territory has fallen after each stack:")}</p>
          <ol class="risk-chain">
            {stacks.map((stack, place) => <ChanceRow name={stackName(place)} chance={stack.taken} />)}
          </ol>
        </>
      )}
      {odds.outcomes && until === undefined && <OutcomesChart outcomes={odds.outcomes} />}
      <dl class="figures">
        <div><dt>{msg("fighters left, on average")}</dt><dd>{decimal(odds.expected_attackers, 1)}</dd></div>
        <div><dt>{msg("defenders left, on average")}</dt><dd>{decimal(odds.expected_defenders, 1)}</dd></div>
        {odds.retreat > 0 && until === undefined && (
          <div><dt>{msg("end in a retreat")}</dt><dd>{chanceText(odds.retreat)}</dd></div>
        )}
      </dl>
    </>
  );
}

function NeededArmy({ need: { attackers, win, certain, rules } }: { need: Need }): JSX.Element {
  if (attackers === null) {
    return <p role="status">{msg("Under these rules, no army has that chance.")}</p>;
  }
  return (
    <div class="risk-heading">
      <p role="status">
        <b class="risk-needed">{plural("{} attacker", "{} attackers", attackers)}</b>{" "}
        <span class="hint">
          {rules.reserve > 0 && `${fightingText(attackers - rules.reserve)} · `}
          {msg("{} to win", chanceText(win, certain))}
        </span>
      </p>
      <button onClick={() => changePlan({ attackers: String(attackers), laterStacks: [] })}>
        {msg("Use this army")}
      </button>
    </div>
  );
}

/** The delay lets the odds, which matter more, reach the engine first. */
export function NeedCard(): JSX.Element {
  const flags = [...ruleWords(plan.value), ...leaveWords(plan.value.territories), "--chance", wanted.value];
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
