// Making an exam, looking through it, and handing it out.
import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { grouped, msg, plural } from "../../report/page/language";
import { useLiveWork } from "../engine/use_work";
import { stored } from "../shell/storage";
import { CommandLine } from "../widgets/command_line";
import { download } from "../widgets/files";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { type Exam, examOf, order, orderFor, type Request } from "./exam";
import { ExamForm } from "./exam_form";
import { Invitation } from "./invitation";
import { KeyTable, MapSheet, usePaper } from "./paper";

const printsKey = stored("exam-prints-key", true);

function downloadZip({ files, order: { races, seed } }: Exam): void {
  const scripts = Object.entries(races.files ?? {}).map(([path, text]) => [path, strToU8(text as string)] as const);
  const zip = zipSync({ ...files, ...Object.fromEntries(scripts) });
  download(`exam-${seed}.zip`, new Uint8Array(zip), "application/zip");
}

function Preview({ exam }: { exam: Exam }): JSX.Element {
  const [wanted, setPlace] = useState(0);
  const count = exam.maps.length;
  const place = wanted % count;
  return (
    <section class="card stack" aria-label={msg("Preview")}>
      {count > 1 && (
        <div class="row exam-pager">
          <button onClick={() => setPlace(place + count - 1)}>{msg("Previous map")}</button>
          <span role="status">{grouped(place + 1)} / {grouped(count)}</span>
          <button onClick={() => setPlace(place + 1)}>{msg("Next map")}</button>
        </div>
      )}
      <MapSheet exam={exam} place={place} />
    </section>
  );
}

function MadeExam({ exam }: { exam: Exam }): JSX.Element {
  usePaper(exam, printsKey.value);
  return (
    <>
      <section class="card stack">
        <h2>{plural("An exam of {} map", "An exam of {} maps", exam.maps.length)}</h2>
        <div class="row">
          <button class="primary" onClick={() => print()}>{msg("Print")}</button>
          <button onClick={() => downloadZip(exam)}>{msg("Download the zip")}</button>
          <label class="class-check">
            <input type="checkbox" checked={printsKey.value} onChange={() => (printsKey.value = !printsKey.value)} />
            {msg("Print the key too")}
          </label>
        </div>
        <p class="hint">
          {msg("The zip holds the maps, the rules and the key. Take key.csv out before you share it.")}
        </p>
        <div>
          <details>
            <summary>{msg("The key")}</summary>
            <KeyTable exam={exam} />
          </details>
          <details>
            <summary>{msg("What these maps test")}</summary>
            <p class="exam-promises">{exam.promises}</p>
          </details>
          <CommandLine words={exam.words} />
        </div>
      </section>
      <Preview exam={exam} />
    </>
  );
}

export function ExamView(): JSX.Element {
  const ordered = order.value;
  const work = useLiveWork(ordered && ((control) => examOf(ordered, control)), [ordered]);
  const exam = work.result?.order === ordered ? work.result : null;
  const answer = useRef<HTMLDivElement>(null);
  const asked = useRef(false);
  const make = (request: Request): void => {
    asked.current = true;
    order.value = orderFor(request);
  };
  // On a phone the answer lies below the form, out of sight.
  useEffect(() => {
    if (asked.current && exam) {
      answer.current?.querySelector(".card, .notice")?.scrollIntoView({ block: "nearest" });
    }
  }, [exam]);
  return (
    <div class="workbench">
      <ExamForm onRequest={make} />
      <div ref={answer} class="stack">
        <WorkStatus work={work} />
        <Diagnostics list={exam?.answer.diagnostics} />
        {exam && exam.maps.length > 0 && <MadeExam exam={exam} />}
        {!ordered && (
          <Invitation title={msg("Fresh maps, with their answers")} steps={[
            msg("Choose the kind of maps, and the rules that you teach."),
            msg("Print a page for each map, or download them all with the key."),
            msg("Come back with the answers, and see how each program reads the rules."),
          ]} />
        )}
      </div>
    </div>
  );
}
