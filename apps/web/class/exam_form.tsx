import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import { RulesForm } from "../campaign/rules_form";
import { scripts } from "../races/store";
import { stored } from "../shell/storage";
import type { Request } from "./exam";

function newSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}

const request = stored<Request>("exam-form",
  { kind: "telling", count: "10", villages: "", seed: newSeed(), flags: [], ownRaces: false });

function kinds(): [kind: string, title: string, about: string][] {
  return [
    ["telling", msg("Telling maps"), msg("A rule that is read another way changes some answer.")],
    ["victory", msg("Victories"), msg("Each has a rest and a battle. They leave some rules untested.")],
    ["detour", msg("Detours"), msg("The usual route loses, but another wins.")],
    ["impossible", msg("Lost causes"), msg("No route wins.")],
    ["unreachable", msg("Out of reach"), msg("No route reaches the destination.")],
  ];
}

function change(changes: Partial<Request>): void {
  request.value = { ...request.value, ...changes };
}

interface NumberProps {
  name: "count" | "villages" | "seed";
  label: string;
  required?: boolean;
  placeholder?: string;
}

function NumberField({ name, label, ...input }: NumberProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...input} inputMode="numeric" autocomplete="off" value={request.value[name]}
        onInput={(event) => change({ [name]: event.currentTarget.value.trim() })} />
    </label>
  );
}

export function ExamForm({ onRequest }: { onRequest: (request: Request) => void }): JSX.Element {
  const { kind: chosenKind, flags, ownRaces } = request.value;
  const make = (event: Event): void => {
    event.preventDefault();
    onRequest(request.value);
  };
  return (
    <form class="card stack" onSubmit={make}>
      <fieldset class="exam-kinds">
        <legend><h2>{msg("What kind of maps?")}</h2></legend>
        {kinds().map(([kind, title, about]) => (
          <label>
            <input type="radio" name="exam-kind" checked={kind === chosenKind} onChange={() => change({ kind })} />
            <span>
              <b>{title}</b> {kind === "telling" && <span class="badge good">{msg("Best to mark programs")}</span>}
              <span class="hint">{about}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <div class="exam-numbers">
        <NumberField name="count" label={msg("Maps")} required />
        <NumberField name="villages" label={msg("Villages")} placeholder="6–12" />
        <NumberField name="seed" label={msg("Seed")} required />
      </div>
      <p class="hint">
        {msg("The same seed gives the same maps.")}
        <button type="button" class="link" onClick={() => change({ seed: newSeed() })}>
          {msg("Draw another seed")}
        </button>
      </p>
      {Object.keys(scripts.value).length > 0 && (
        <label class="class-check">
          <input type="checkbox" checked={ownRaces} onChange={() => change({ ownRaces: !ownRaces })} />
          {msg("Include my own races")}
        </label>
      )}
      <details>
        <summary>
          {msg("Rules")}{flags.length > 0 && <span class="badge doubtful">{msg("Changed")}</span>}
        </summary>
        <RulesForm flags={flags} onChange={(chosen) => change({ flags: chosen })} />
      </details>
      <button class="primary">{msg("Make the exam")}</button>
    </form>
  );
}
