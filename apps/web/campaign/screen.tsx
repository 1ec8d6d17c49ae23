// The first screen: a map, its rules, and the answer that follows them.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { msg } from "../../report/page/language";
import type { Diagnostic } from "../engine/job";
import { useAnswer, useWork } from "../engine/use_work";
import { scripts } from "../races/store";
import { type FileText, textOf } from "../widgets/file_text";
import { DropZone } from "../widgets/files";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { CampaignAnswer } from "./answer";
import { draft, editDraft, replaceDraft, runFor, seed } from "./draft";
import { LinkArrival } from "./link_arrival";
import { MapEditor } from "./map_editor";
import { RulesForm } from "./rules_form";
import "./campaign.css";

const typingMilliseconds = 120;

function isError({ level }: Diagnostic): boolean {
  return level === "error";
}

/** Those about the map's own lines, and the others, such as a flag's or a script's. */
function sorted(diagnostics: Diagnostic[]): [Diagnostic[], Diagnostic[]] {
  const isOfMap = ({ faults }: Diagnostic): boolean => faults.some(({ file }) => file === draft.value.name);
  return [diagnostics.filter(isOfMap), diagnostics.filter((diagnostic) => !isOfMap(diagnostic))];
}

export function CampaignScreen(): JSX.Element {
  const work = useAnswer(runFor("predict"), [draft.value, scripts.value, seed.value], typingMilliseconds);
  const [ofMap, others] = useMemo(() => sorted(work.result?.diagnostics ?? []), [work.result]);
  const report = work.result?.report;
  const lastGood = useRef(report);
  lastGood.current = report ?? lastGood.current;
  const faulty = ofMap.some(isError) && msg("The map has faults. The answer follows once they are mended.");

  const opening = useWork<FileText>();
  const open = async ([file, ...more]: File[]): Promise<void> => {
    const read = await opening.start(async (control) =>
      (more.length > 0 ? { refusal: msg("Open one map at a time.") } : textOf(file, "map", control)));
    if (read && "text" in read) {
      replaceDraft({ name: file.name, text: read.text, flags: draft.value.flags });
    }
  };

  return (
    <DropZone onFiles={open}>
      <div class="campaign stack">
        <LinkArrival />
        <div class="workbench">
          <div class="stack answer-side">
            {faulty && <p class="notice error veil">{faulty}</p>}
            <Diagnostics list={others} />
            <WorkStatus work={work} />
            {lastGood.current && (
              <div class="stack answer" inert={!report}>
                <CampaignAnswer report={lastGood.current} />
              </div>
            )}
          </div>
          <div class="stack input-side">
            <p class="brief" role="status">{report?.headline ?? (faulty || others.find(isError)?.text)}</p>
            <WorkStatus work={opening} />
            {opening.result && "refusal" in opening.result && (
              <p class="notice error with-action" role="alert">
                <span>{opening.result.refusal}</span>
                <button class="link" onClick={opening.clear}>{msg("Dismiss")}</button>
              </p>
            )}
            <MapEditor diagnostics={ofMap} onFiles={open} />
            <section class="card">
              <h2>{msg("Rules")}</h2>
              <RulesForm flags={draft.value.flags} onChange={(flags) => editDraft({ flags })} />
            </section>
          </div>
        </div>
      </div>
    </DropZone>
  );
}
