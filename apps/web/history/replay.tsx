// One recorded run, told again.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { msg } from "../../report/page/language";
import { reportView } from "../../report/page/view";
import type { Control } from "../engine/client";
import type { Answer } from "../engine/job";
import { readLog } from "../engine/log";
import { jsonOf, useLiveWork, useWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { download } from "../widgets/files";
import { Icon } from "../widgets/icon";
import { Shared } from "../widgets/shared";
import { AnswerStatus } from "../widgets/status";
import { editMap, saveEvents } from "./exports";
import { Verification, VerifyButton } from "./verification";

function pageName(run: string): string {
  return `warcast-${run}.html`;
}

function reportWords(run: string): string[] {
  return ["report", run, "-o", pageName(run)];
}

async function saveReport(run: string, control: Control): Promise<Answer> {
  const answer = await readLog({ words: reportWords(run) }, control);
  if (answer.exit === 0) {
    download(pageName(run), answer.files[pageName(run)], "text/html");
  }
  return answer;
}

interface Props {
  run: string;
  onBack: () => void;
  onDelete: () => void;
}

export function Replay({ run, onBack, onDelete }: Props): JSX.Element {
  const reading = useLiveWork((control) => readLog({ words: ["report", run], query: true }, control), []);
  const saving = useWork();
  const verifying = useWork();
  const report = useMemo(() => jsonOf<RunReport>(reading.result), [reading.result]);
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    back.current?.focus();
  }, []);
  return (
    <div class="stack">
      <div class="history-bar">
        <button ref={back} class="quiet" onClick={onBack}><Icon name="back" />{msg("All runs")}</button>
        <div class="row">
          <VerifyButton which={run} work={verifying} />
          {report && (report.map ?? report.mapNote) && (
            <button onClick={() => void saving.start((control) => editMap(report, control))}>
              <Icon name="campaign" />{msg("Edit its map")}
            </button>
          )}
          <button onClick={() => void saving.start((control) => saveEvents(run, control))}>
            <Icon name="download" />{msg("Export the events")}
          </button>
          <button class="danger" onClick={onDelete}><Icon name="delete" />{msg("Delete")}</button>
          <button class="primary" onClick={() => void saving.start((control) => saveReport(run, control))}>
            <Icon name="download" />{msg("Save the report")}
          </button>
        </div>
      </div>
      <Verification which={run} work={verifying} />
      <AnswerStatus work={saving} />
      <AnswerStatus work={reading} />
      {report && (
        <>
          <Shared make={() => reportView(report)} inputs={[report]} />
          <CommandLine words={reportWords(run)} />
        </>
      )}
    </div>
  );
}
