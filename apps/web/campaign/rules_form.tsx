// A form for the rule flags and --set. It is made from the engine's tables, and knows no rule by name.
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { msg, plural } from "../../report/page/language";
import { WorkStatus } from "../widgets/status";
import {
  clauses, type RaceFacts, type Rule, type RuleTables, type Setting, useRuleTables, valueIn, valueOf, withValue,
} from "./rules";
import "./rules_form.css";

interface Props {
  /** As words of a command line. */
  flags: string[];
  onChange: (flags: string[]) => void;
}

type Field = Setting & Pick<Rule, "name" | "question" | "choices">;

interface Group {
  title: string;
  facts: Field[];
  rules: Field[];
}

function factFields(race: RaceFacts): Field[] {
  const labels = [["health", msg("Health")], ["damage", msg("Damage")],
    ["min_range", msg("Least range")], ["max_range", msg("Greatest range")]] as const;
  return labels.map(([name, question]) =>
    ({ name, question, flag: "--set", prefix: `${race.name}.${name}=`, usual: String(race[name]), choices: [] }));
}

/** A flag whose help calls its value by one letter takes any number, where a rule would list only some. */
function groupsOf({ flags, rules, races }: RuleTables): Group[] {
  const numbers = flags.filter(({ value }) => value.length === 1).map(({ name, help }): Rule => ({
    topic: "battle", race: "", usual: "", ...rules.find(({ flag }) => flag === name),
    name, flag: name, prefix: "", question: help, choices: [],
  }));
  const all = [...rules.filter((rule) => !numbers.some(({ flag }) => flag === rule.flag)), ...numbers];
  const topics = [["march", msg("The march")], ["battle", msg("The fighting")], ["allies", msg("The allies")]];
  return [
    ...topics.map(([topic, title]) =>
      ({ title, facts: [], rules: all.filter((rule) => rule.race === "" && rule.topic === topic) })),
    ...races.map((race) =>
      ({ title: race.name, facts: factFields(race), rules: all.filter((rule) => rule.race === race.name) })),
  ];
}

/** What was typed stays while it means the value in force, as "1" does on the way to "15" where 1 is usual. */
function NumberField({ field, flags, onChange }: Props & { field: Field }): JSX.Element {
  const [typed, setTyped] = useState("");
  const value = valueOf(field, flags) ?? "";
  const take = (text: string): void => {
    setTyped(text);
    onChange(withValue(flags, field, text.trim()));
  };
  return (
    <label class="field">
      <span>{field.question || field.name}</span>
      <input inputMode="numeric" placeholder={field.usual} value={value || (typed === field.usual ? typed : "")}
        onInput={(event) => take(event.currentTarget.value)} />
    </label>
  );
}

function ChoiceField({ field, flags, onChange }: Props & { field: Field }): JSX.Element {
  const value = valueOf(field, flags) ?? field.usual;
  const group = useId();
  return (
    <fieldset>
      <legend>{field.question || field.name}</legend>
      {field.choices.map(({ name, meaning }) => (
        <label class="choice">
          <input type="radio" name={group} checked={name === value}
            onChange={() => onChange(withValue(flags, field, name))} />
          <span>{meaning || name}</span>
        </label>
      ))}
    </fieldset>
  );
}

function Fold({ title, changes, children }: { title: string; changes: number; children: ComponentChildren }) {
  return (
    <details>
      <summary>
        {title}{changes > 0 && <span class="badge doubtful">{plural("{} change", "{} changes", changes)}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Every flag can be taken off here, even one that names a race which is gone. */
function FlagChips({ flags, onChange }: Props): JSX.Element {
  const all = clauses(flags);
  return (
    <div class="row">
      {all.map((clause) => (
        <button type="button" class="chip" aria-label={msg("Remove {}", clause.join(" "))}
          onClick={() => onChange(all.filter((other) => other !== clause).flat())}>
          <code>{clause.join(" ")}</code><span aria-hidden="true">×</span>
        </button>
      ))}
      <button type="button" class="quiet" onClick={() => onChange([])}>{msg("Back to the usual rules")}</button>
    </div>
  );
}

export function RulesForm(props: Props): JSX.Element {
  const tables = useRuleTables();
  const control = (field: Field): JSX.Element => {
    const Control = field.choices.length > 0 ? ChoiceField : NumberField;
    return <Control key={field.name} field={field} {...props} />;
  };
  const changes = (fields: Field[]): number =>
    clauses(props.flags).filter((clause) => fields.some((field) => valueIn(clause, field) !== undefined)).length;
  return (
    <div class="rules-form">
      {tables.result
        ? groupsOf(tables.result).map(({ title, facts, rules }) => (
          <Fold key={title} title={title} changes={changes([...facts, ...rules])}>
            {facts.length > 0 && <div class="facts">{facts.map(control)}</div>}
            {rules.map(control)}
          </Fold>
        ))
        : <WorkStatus work={tables} />}
      {props.flags.length > 0 && <FlagChips {...props} />}
    </div>
  );
}
