// What `explain` found: the readings of the rules that give an answer, and a map that tells them apart.
import type { JSX } from "preact";
import { grouped, msg, plural } from "../../report/page/language";
import { download } from "../widgets/files";
import { draft, editDraft, replaceDraft } from "./draft";
import { clauses, type Rule, type RuleTables, valueIn, valueOf, withValue } from "./rules";

/** An answer, or a part of one, with the flags that lead to it. */
interface Reading {
  flags: string[];
  outcome: string | null;
  survivors: number | null;
  days: number | null;
  differences?: { battle: string | null; turn: number | null; in_force: string; reading: string }[];
}

export interface Explanation {
  in_force: Reading;
  readings: Reading[];
  longer_readings: Reading[];
  /** If no reading gives the whole answer, those that give a part. */
  parts: Reading[];
  depth: number;
  unanswered: number;
  cut_short: boolean;
  test_map: { text: string; answers: Reading[] } | null;
}

export function outcomes(): Record<string, string> {
  return {
    victory: msg("victory"), defeat: msg("defeat"), stalemate: msg("stalemate"), unreachable: msg("unreachable"),
  };
}

function inWords({ outcome, survivors, days }: Reading): string {
  return [
    outcome !== null && outcomes()[outcome],
    survivors !== null && (survivors > 0 || outcome === null) && plural("{} survivor", "{} survivors", survivors),
    days !== null && plural("{} day", "{} days", days),
  ].filter(Boolean).join(", ");
}

function placeInWords(battle: string | null, turn: number | null): string {
  if (battle === null) {
    return msg("How it shows on the march");
  }
  return turn === null
    ? msg("How it shows in the battle at {}", battle)
    : msg("How it shows in turn {} of the battle at {}", grouped(turn), battle);
}

function Versions({ title, inForce, departed }: { title: string; inForce: string; departed: string }): JSX.Element {
  return (
    <div class="versions">
      <p>{title}</p>
      <dl>
        <div><dt>{msg("In force")}</dt><dd>{inForce}</dd></div>
        <div><dt>{msg("This reading")}</dt><dd>{departed}</dd></div>
      </dl>
    </div>
  );
}

function meaning(rule: Rule, value: string): string {
  return rule.choices.find(({ name }) => name === value)?.meaning || value;
}

function ReadingCard({ title, reading, tables }: { title: string; reading: Reading; tables: RuleTables }) {
  const { flags } = draft.value;
  const departures = clauses(reading.flags).flatMap((clause) => tables.rules.flatMap((rule) => {
    const value = valueIn(clause, rule);
    return value === undefined ? [] : [{ rule, value }];
  }));
  const apply = (): void =>
    editDraft({ flags: departures.reduce((all, { rule, value }) => withValue(all, rule, value), flags) });
  return (
    <article class="reading stack">
      <h3>{title}</h3>
      {departures.map(({ rule, value }) => (
        <Versions title={[rule.race, rule.question || rule.name].filter(Boolean).join(": ")}
          inForce={meaning(rule, valueOf(rule, flags) ?? rule.usual)} departed={meaning(rule, value)} />
      ))}
      {reading.differences?.map(({ battle, turn, in_force, reading: departed }) =>
        <Versions title={placeInWords(battle, turn)} inForce={in_force} departed={departed} />)}
      <div class="row">
        <button onClick={apply}>{msg("Use this reading")}</button>
        <code class="hint">{reading.flags.join(" ")}</code>
      </div>
    </article>
  );
}

function TestMap({ text, answers }: NonNullable<Explanation["test_map"]>): JSX.Element {
  const name = "test.txt";
  return (
    <article class="reading stack">
      <h3>{msg("A map to tell them apart")}</h3>
      <p>
        {new Set(answers.map(inWords)).size === answers.length
          ? msg("Run your program on this map, where they all give different answers.")
          : msg("No small map was found that tells them all apart. This one comes nearest.")}
      </p>
      <pre>{text}</pre>
      <ul>
        {answers.map((answer, place) => (
          <li>
            {place === 0
              ? msg("Under the rules in force: {}", inWords(answer))
              : msg("Reading {}: {}", String(place), inWords(answer))}
          </li>
        ))}
      </ul>
      <div class="row">
        <button onClick={() => download(name, text, "text/plain")}>{msg("Download the test map")}</button>
        <button class="quiet" onClick={() => replaceDraft({ ...draft.value, name, text })}>
          {msg("Open it here")}
        </button>
      </div>
    </article>
  );
}

function finding(fits: number, claimed: boolean): string {
  if (!claimed) {
    return fits > 0
      ? msg("Each of these departures from the rules in force changes the answer.")
      : msg("No single departure from the rules in force changes the answer.");
  }
  return fits > 0
    ? plural("On this map your program behaves like {} reading of the rules.",
      "On this map your program behaves like {} readings of the rules.", fits)
    : msg("No reading that was tried gives your answer. Your program may have a bug.");
}

function reach({ depth, cut_short, unanswered, longer_readings }: Explanation): string {
  return [
    msg("One answer can fit by luck, and a bug can act exactly like a reading."),
    plural("The search covered every reading with up to {} departure.",
      "The search covered every reading with up to {} departures.", depth),
    cut_short && msg("It reached its limit of work. A smaller map, or smaller armies, would let it go further."),
    unanswered > 0 && plural("{} reading gave no answer: a race rolled or failed, or the fighting was too long.",
      "{} readings gave no answer: a race rolled or failed, or the fighting was too long.", unanswered),
    longer_readings.length > 0 && plural("{} other reading fits with more departures.",
      "{} other readings fit with more departures.", longer_readings.length),
  ].filter(Boolean).join(" ");
}

interface Props {
  explanation: Explanation;
  tables: RuleTables;
  /** Without an answer to look for, `explain` lists the departures that matter on the map. */
  claimed: boolean;
}

export function Readings({ explanation, tables, claimed }: Props): JSX.Element {
  const { in_force, readings, parts, test_map } = explanation;
  const departing = readings.filter(({ flags }) => flags.length > 0);
  if (claimed && departing.length < readings.length) {
    return <p class="notice note" role="status">{msg("On this map your program behaves like the rules in force.")}</p>;
  }
  return (
    <>
      <div class={claimed && departing.length === 0 ? "notice warning" : "notice note"} role="status">
        <b>{finding(departing.length, claimed)}</b>
        <p>{msg("Under the rules in force: {}", inWords(in_force))}</p>
      </div>
      {departing.map((reading, place) =>
        <ReadingCard title={msg("Reading {}: {}", String(place + 1), inWords(reading))} {...{ reading, tables }} />)}
      {parts.map((reading) => (reading.flags.length === 0
        ? <p>{msg("Part of it ({}) is as under the rules in force.", inWords(reading))}</p>
        : <ReadingCard title={msg("Part of it ({}) needs this", inWords(reading))} {...{ reading, tables }} />))}
      {test_map && <TestMap {...test_map} />}
      {claimed && <p class="hint">{reach(explanation)}</p>}
    </>
  );
}
