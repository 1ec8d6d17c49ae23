// "My program says something else": asks for the user's answer, and looks for the readings that give it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import { jsonOf, useAnswer } from "../engine/use_work";
import { scripts } from "../races/store";
import { CommandLine } from "../widgets/command_line";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { draft, jobFor } from "./draft";
import { type Explanation, outcomes, Readings } from "./readings";
import { useRuleTables } from "./rules";

/** By flag. It outlives the form, which a look at the map takes away. */
const typed = signal<Record<string, string>>({ "--outcome": "", "--survivors": "", "--days": "" });

/** The flags that were sent, and the map that they were about. */
const claim = signal<{ flags: string[]; text: string } | null>(null);

function bound(flag: string) {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    typed.value = { ...typed.value, [flag]: currentTarget.value };
  };
  return { value: typed.value[flag], onInput };
}

function send(event: Event): void {
  event.preventDefault();
  const flags = Object.entries(typed.value).flatMap(([flag, value]) => (value.trim() ? [flag, value.trim()] : []));
  claim.value = { flags, text: draft.value.text };
}

function Search({ flags }: { flags: string[] }): JSX.Element {
  const job = { ...jobFor("explain", ...flags), query: true };
  const work = useAnswer(job, [flags, draft.value, scripts.value], 120);
  const tables = useRuleTables().result;
  const explanation = jsonOf<Explanation>(work.result);
  return (
    <>
      <WorkStatus work={work} />
      {work.state === "done" && <Diagnostics list={work.result?.diagnostics.filter(({ level, faults }) =>
        level === "error" || faults.length === 0)} />}
      {work.state === "done" && explanation && tables &&
        <Readings explanation={explanation} tables={tables} claimed={flags.length > 0} />}
      <CommandLine words={job.words} />
    </>
  );
}

export function Explain(): JSX.Element {
  return (
    <section class="card stack explain">
      <div>
        <h2>{msg("My program says something else")}</h2>
        <p class="hint">
          {msg("The rules can be read in more than one way. Give any part of your answer to find its reading.")}
        </p>
      </div>
      <form onSubmit={send}>
        <label class="field">
          {msg("Outcome")}
          <select {...bound("--outcome")}>
            <option value="">{msg("not given")}</option>
            {Object.entries(outcomes()).map(([name, word]) => <option value={name}>{word}</option>)}
          </select>
        </label>
        <label class="field">{msg("Survivors")}<input inputMode="numeric" {...bound("--survivors")} /></label>
        <label class="field">{msg("Days")}<input inputMode="decimal" {...bound("--days")} /></label>
        <button class="primary">{msg("Find the reading")}</button>
      </form>
      {claim.value?.text === draft.value.text && <Search flags={claim.value.flags} />}
    </section>
  );
}
