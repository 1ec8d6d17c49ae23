// Handing in a class's answers, and getting the marks.
import type { JSX } from "preact";
import { msg, plural } from "../../report/page/language";
import { RulesForm } from "../campaign/rules_form";
import type { Diagnostic } from "../engine/job";
import { useLiveWork } from "../engine/use_work";
import { scripts } from "../races/store";
import { OpenButton } from "../widgets/files";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { order } from "./exam";
import { Invitation } from "./invitation";
import { emptyPile, examplePile, marksOf, type Pile, pile } from "./marking";
import { MarksCard } from "./marks";

interface Props {
  /** Without `as`, each file's name says what it is. */
  onFiles: (files: File[], as?: "answers") => void;
}

function change(changes: Partial<Pile>): void {
  pile.value = { ...pile.value, ...changes };
}

function mapsInUse(): string {
  const count = Object.keys(pile.value.maps).filter((path) => !/\.(csv|json|lua)$/.test(path)).length;
  if (Object.keys(pile.value.maps).length > 0) {
    return plural("{} map", "{} maps", count);
  }
  return order.value ? msg("The exam that you made, with seed {}", order.value.seed) : msg("None yet");
}

function HandIn({ onFiles }: Props): JSX.Element {
  const { sheet, sheets, flags } = pile.value;
  return (
    <section class="card stack">
      <h2>{msg("Answers and maps")}</h2>
      <div class="class-slot">
        <div>
          <b>{msg("The answers")}</b>
          {Object.keys(sheets).length > 1
            ? (
              <select aria-label={msg("The answers")} value={sheet ?? ""}
                onChange={(event) => change({ sheet: event.currentTarget.value, columns: {} })}>
                {Object.keys(sheets).map((name) => <option>{name}</option>)}
              </select>
            )
            : <p class="hint">{sheet ?? msg("A CSV file, from a spreadsheet or a form")}</p>}
        </div>
        <OpenButton onFiles={(files) => onFiles(files, "answers")}>{msg("Open answers")}</OpenButton>
      </div>
      <div class="class-slot">
        <div><b>{msg("Their maps")}</b><p class="hint">{mapsInUse()}</p></div>
        <OpenButton multiple onFiles={onFiles}>{msg("Open maps")}</OpenButton>
      </div>
      <p class="hint">{msg("You can also drop the files here, or a zip of them. They never leave this device.")}</p>
      <details>
        <summary>
          {msg("Other rules than the exam's")}{flags.length > 0 && <span class="badge doubtful">{msg("Changed")}</span>}
        </summary>
        <RulesForm flags={flags} onChange={(chosen) => change({ flags: chosen })} />
      </details>
      {pile.value !== emptyPile && <button onClick={() => (pile.value = emptyPile)}>{msg("Clear the files")}</button>}
    </section>
  );
}

function Columns({ headers }: { headers: string[] }): JSX.Element {
  const { columns } = pile.value;
  const fields = {
    who: msg("Student"), map: msg("Map"), outcome: msg("Outcome"), survivors: msg("Survivors"), days: msg("Days"),
  };
  return (
    <section class="card stack">
      <h2>{msg("Which column is which?")}</h2>
      <div class="class-columns">
        {Object.entries(fields).map(([field, label]) => (
          <label class="field">
            {label}
            <select value={columns[field] ?? ""}
              onChange={(event) => change({ columns: { ...columns, [field]: event.currentTarget.value } })}>
              <option value="">{msg("Automatic")}</option>
              {headers.map((header) => <option value={header}>{header}</option>)}
            </select>
          </label>
        ))}
      </div>
    </section>
  );
}

/** A class can have a fault in every row, and those must not bury the marks. */
function Notices({ list }: { list: Diagnostic[] }): JSX.Element {
  const [first, rest] = [list.slice(0, 3), list.slice(3)];
  return (
    <>
      <Diagnostics list={first} />
      {rest.length > 0 && (
        <details>
          <summary>{plural("{} more notice", "{} more notices", rest.length)}</summary>
          <pre class="class-notices" tabIndex={0}>{rest.map(({ text }) => text).join("\n")}</pre>
        </details>
      )}
    </>
  );
}

export function MarkingView({ onFiles }: Props): JSX.Element {
  const [given, ordered] = [pile.value, order.value];
  const work = useLiveWork(
    given.sheet === null ? null : (control) => marksOf(given, ordered, control), [given, ordered, scripts.value]);
  const marks = work.result;
  const columnsMatter =
    Object.keys(given.columns).length > 0 || marks?.diagnostics.some(({ text }) => text.includes("--column"));
  return (
    <div class="workbench">
      <HandIn onFiles={onFiles} />
      <div class="stack">
        <WorkStatus work={work} />
        {marks && <Notices list={marks.diagnostics} />}
        {marks && columnsMatter && marks.headers.length > 0 && <Columns headers={marks.headers} />}
        {marks?.students && <MarksCard students={marks.students} job={marks.job} />}
        {given.sheet === null && (
          <Invitation title={msg("Marks, and the reasons for them")} steps={[
            msg("Collect a row for each answer: student, map, outcome, survivors and days."),
            msg("Hand in that file with its maps."),
            msg("See who is right, who read a rule another way, and who has a bug."),
          ]}>
            {given === emptyPile && (
              <button class="primary" onClick={() => (pile.value = examplePile)}>
                {msg("Mark the example class")}
              </button>
            )}
          </Invitation>
        )}
      </div>
    </div>
  );
}
