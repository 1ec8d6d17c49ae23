// One unit of the race, taken through steps that the user chooses. The table follows the script as it is typed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { grouped, msg } from "../../report/page/language";
import { jsonOf, useAnswer } from "../engine/use_work";
import { stored } from "../shell/storage";
import { CommandLine } from "../widgets/command_line";
import { AnswerStatus } from "../widgets/status";
import { type Contender, jobFor } from "./trial";

/** As the command line has them. */
const chosenSteps = stored("race-steps", ["attack", "attack", "attack", "hit=20", "rest"]);

/** An entry of the `steps` of `trace --json`. */
interface Step {
  step: "attack" | "hit" | "rest";
  hit: number | null;
  action: "strike" | "miss" | "hold" | null;
  blow: number | null;
  damage: number | null;
  health: number;
  max_health: number;
  note: string | null;
  poison: number;
  recoil: number;
  reflect: number;
  again: boolean;
}

function labelOf({ step, hit }: Step): string {
  return { attack: msg("Attack"), hit: msg("Hit for {}", grouped(hit ?? 0)), rest: msg("Rest") }[step];
}

function remarksOn(step: Step): string {
  return [
    step.action === "miss" && msg("misses"),
    step.action === "hold" && msg("holds"),
    step.note,
    step.poison > 0 && msg("poisons for {}", grouped(step.poison)),
    step.recoil > 0 && msg("loses {} to recoil", grouped(step.recoil)),
    step.reflect > 0 && msg("reflects {}", grouped(step.reflect)),
    step.again && msg("goes again"),
    step.health === 0 && msg("faints"),
  ].filter(Boolean).join(", ");
}

function StepTable({ steps }: { steps: Step[] }): JSX.Element {
  return (
    <table class="race-trace">
      <thead>
        <tr>
          <th>{msg("Step")}</th>
          {[msg("Dealt"), msg("Taken"), msg("Health")].map((title) => <th class="number">{title}</th>)}
          <th>{msg("Note")}</th>
        </tr>
      </thead>
      <tbody>
        {steps.map((step) => (
          <tr>
            <th scope="row">{labelOf(step)}</th>
            {[step.blow, step.damage].map((amount) => <td class="number">{amount !== null && grouped(amount)}</td>)}
            <td class="number">{grouped(step.health)}<span class="hint">/{grouped(step.max_health)}</span></td>
            <td>{remarksOn(step)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function StepButtons(): JSX.Element {
  const [blow, setBlow] = useState("20");
  const add = (step: string): void => void (chosenSteps.value = [...chosenSteps.value, step]);
  const hit = (event: Event): void => {
    event.preventDefault();
    add(`hit=${Number(blow)}`);
  };
  return (
    <div class="row" role="group" aria-label={msg("Add a step")}>
      <button onClick={() => add("attack")}>{msg("Attack")}</button>
      <button onClick={() => add("rest")}>{msg("Rest")}</button>
      <form class="row race-hit" onSubmit={hit}>
        <button>{msg("Hit for")}</button>
        <input type="number" required min={0} max={1e12} value={blow} aria-label={msg("The blow that it receives")}
          onInput={(event) => setBlow(event.currentTarget.value)} />
      </form>
    </div>
  );
}

export function TraceCard({ contender }: { contender: Contender }): JSX.Element {
  const [seed, setSeed] = useState(1);
  const steps = chosenSteps.value;
  const job = jobFor(contender, ["trace", contender.race.name, ...steps, "--seed", String(seed), "--json"]);
  const work = useAnswer(steps.length > 0 ? job : null, [contender, steps, seed]);
  const trace = jsonOf<{ steps: Step[]; seed?: string }>(work.result);
  return (
    <section class="card stack">
      <div class="row race-heading">
        <h2>{msg("One unit, step by step")}</h2>
        <div class="row race-actions">
          <button class="quiet" onClick={() => (chosenSteps.value = steps.slice(0, -1))}>{msg("Undo")}</button>
          <button class="quiet" onClick={() => (chosenSteps.value = [])}>{msg("Start again")}</button>
        </div>
      </div>
      <p class="hint">{msg("Add steps, and see what a fresh unit deals and takes. Its foe never changes.")}</p>
      <StepButtons />
      <div aria-live="polite">{trace && <StepTable steps={trace.steps} />}</div>
      {trace?.seed !== undefined && (
        <div class="with-action">
          <p class="hint">
            {msg("Dice were rolled, so this is one result of many. Its seed, {}, stays while you type.", trace.seed)}
          </p>
          <button onClick={() => setSeed(seed + 1)}>{msg("Roll again")}</button>
        </div>
      )}
      <AnswerStatus work={work} />
      {trace && <CommandLine words={job.words} />}
    </section>
  );
}
