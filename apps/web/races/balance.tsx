// The curve of `balance`, over a number that the user chooses.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chart, type Mark } from "../../report/page/kit/chart";
import { decimal, grouped, msg } from "../../report/page/language";
import { run } from "../engine/client";
import type { Answer } from "../engine/job";
import { jsonOf, useWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { Shared } from "../widgets/shared";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { armySize } from "./odds";
import { type Contender, jobFor } from "./trial";

interface Balance {
  sweep: { value: number; edge: number; against: Record<string, number> }[];
  even: number;
  even_against_all: number | null;
  name: string;
  present: number;
  method: "exact" | "sampled";
}

function titleOf(name: string): string {
  return new Map([["damage", msg("Damage")], ["health", msg("Health")]]).get(name) ?? name;
}

function signed(edge: number): string {
  const size = decimal(Math.abs(edge), 3);
  return size === decimal(0, 3) ? size : (edge < 0 ? "−" : "+") + size;
}

function curve({ sweep, even, present, name }: Balance): HTMLElement {
  const markAt = (wanted: number, kind: Mark["kind"], meaning: string): Mark[] =>
    sweep.filter(({ value }) => value === wanted)
      .map(({ value, edge }) => ({ at: [value, edge], kind, meaning, name: meaning, detail: grouped(value) }));
  const marks = [...(present === even ? [] : markAt(present, "own", msg("Now"))),
    ...markAt(even, "ally", msg("Fairest"))];
  const line = { name: msg("Mean edge"), points: sweep.map(({ value, edge }): Point => [value, edge]) };
  return chart({ title: msg("Balance"), x: titleOf(name), y: msg("Edge"), lines: [line] }, { marks }).element;
}

function caveats({ sweep, even_against_all: evenAgainstAll, method }: Balance): string[] {
  const flat = sweep.length > 1 && sweep.every(({ edge }) => edge === sweep[0].edge);
  const oneSided = sweep.every(({ edge }) => edge * sweep[0].edge > 0);
  return [
    evenAgainstAll === null
      ? msg("No value is even against everyone.")
      : msg("{} is even against everyone.", grouped(evenAgainstAll)),
    flat && msg("Every value gives the same edge."),
    !flat && oneSided && msg("The edge never crosses 0 here: try a wider sweep."),
    method === "sampled" && msg("Some of these figures are sampled, since exact ones would take too long."),
  ].filter((sentence) => sentence !== false);
}

function Sweep({ balance }: { balance: Balance }): JSX.Element {
  const best = balance.sweep.find(({ value }) => value === balance.even) ?? balance.sweep[0];
  return (
    <>
      <dl class="figures">
        <div class="race-fairest"><dt>{msg("Fairest value")}</dt><dd>{grouped(balance.even)}</dd></div>
        <div><dt>{msg("Value now")}</dt><dd>{grouped(balance.present)}</dd></div>
        <div><dt>{msg("Edge at {}", grouped(balance.even))}</dt><dd>{signed(best.edge)}</dd></div>
      </dl>
      <Shared make={() => curve(balance)} inputs={[balance]} />
      <p>{caveats(balance).join(" ")}</p>
      <details>
        <summary>{msg("Against each race")}</summary>
        <table>
          <thead>
            <tr><th>{msg("Against")}</th><th class="number">{msg("Edge at {}", grouped(best.value))}</th></tr>
          </thead>
          <tbody>
            {Object.entries(best.against).map(([rival, edge]) => (
              <tr><th scope="row">{rival}</th><td class="number">{signed(edge)}</td></tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

export function BalanceCard({ contender }: { contender: Contender }): JSX.Element {
  const { race } = contender;
  const settings = race.settings.filter(({ choices }) => choices.length === 0).map(({ name }) => name);
  const numbers = ["damage", "health", ...settings];
  const [form, setForm] = useState({ number: "damage", from: "", to: "" });
  const number = numbers.includes(form.number) ? form.number : numbers[0];
  const work = useWork<{ words: string[]; answer: Answer; balance: Balance | null }>();
  useEffect(work.clear, [contender.text, armySize.value, number]);

  const sweep = (event: Event): void => {
    event.preventDefault();
    const ends = (["from", "to"] as const).flatMap((end) => (form[end] === "" ? [] : [`--${end}`, form[end]]));
    const job = jobFor(contender, ["balance", `${race.name}.${number}`, "--count", `${armySize.value}`, ...ends]);
    void work.start(async (control) => {
      const answer = await run({ ...job, words: [...job.words, "--json"] }, control);
      return { words: job.words, answer, balance: jsonOf<Balance>(answer) };
    });
  };
  const end = (key: "from" | "to", label: string): JSX.Element => (
    <label class="field">
      {label}
      <input type="number" value={form[key]} placeholder={msg("auto")}
        onInput={(event) => setForm({ ...form, [key]: event.currentTarget.value })} />
    </label>
  );
  return (
    <section class="card stack">
      <h2>{msg("Balance")}</h2>
      <p class="hint">
        {msg("The edge is our expected survivors less theirs, as a share of the army. A fair race has an edge of 0.")}
      </p>
      <form class="race-sweep" onSubmit={sweep}>
        <label class="field">
          {msg("What to vary")}
          <select value={number} onChange={(event) => setForm({ number: event.currentTarget.value, from: "", to: "" })}>
            {numbers.map((name) => <option value={name}>{titleOf(name)}</option>)}
          </select>
        </label>
        {end("from", msg("From"))}
        {end("to", msg("To"))}
        <button class="primary">{msg("Find the fair value")}</button>
      </form>
      <WorkStatus work={work} />
      <Diagnostics list={work.result?.answer.diagnostics} />
      {work.result?.balance && <Sweep balance={work.result.balance} />}
      {work.result && <CommandLine words={work.result.words} />}
    </section>
  );
}
