import "./history.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { msg, plural } from "../../report/page/language";
import { changeLog, logChanges, readLog } from "../engine/log";
import { jsonOf, useLiveWork, useWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { Confirm } from "../widgets/dialog";
import { DropZone, OpenButton } from "../widgets/files";
import { Icon } from "../widgets/icon";
import { AnswerStatus } from "../widgets/status";
import { DownloadLog, type Opening, OpeningStatus, openLog } from "./log_file";
import { Replay } from "./replay";
import { NoRuns, RunList } from "./run_list";
import { type Entry, newestRuns, type Runs } from "./runs";
import { Verification, VerifyButton } from "./verification";

const runsAtATime = 40;

/** Chooses one of these runs, for as long as it is among them: another tab may delete it, or open another log. */
function useChoice(entries: Entry[] = []): [Entry | undefined, (entry?: Entry) => void] {
  const [chosen, choose] = useState<Entry>();
  return [entries.find(({ run, time }) => run === chosen?.run && time === chosen.time), choose];
}

export function HistoryScreen(): JSX.Element {
  const [limit, setLimit] = useState(runsAtATime);
  const listing = useLiveWork((control) => readLog(newestRuns(limit), control), [logChanges.value, limit]);
  const list = jsonOf<Runs>(listing.result);
  const [replayed, replay] = useChoice(list?.runs);
  const [doomed, askToDelete] = useChoice(list?.runs);
  const opening = useWork<Opening>();
  const deleting = useWork();
  const verifying = useWork();
  useEffect(verifying.clear, [logChanges.value]);

  // After a replay the focus goes back to its run, or to the top if that is gone.
  const page = useRef<HTMLDivElement>(null);
  const lastReplayed = useRef<number>();
  useLayoutEffect(() => {
    if (!replayed && lastReplayed.current !== undefined) {
      const find = (selector: string) => page.current?.querySelector<HTMLElement>(selector);
      (find(`[data-run="${lastReplayed.current}"]`) ?? find("h1"))?.focus();
    }
    lastReplayed.current = replayed?.run;
  }, [replayed?.run]);

  const open = (files: File[]): void => {
    replay(undefined);
    void opening.start((control) => openLog(files, control));
  };
  const forget = ({ run }: Entry): void => {
    opening.clear();
    void deleting.start((control) => changeLog({ words: ["forget", String(run)] }, control));
  };
  return (
    <DropZone onFiles={open}>
      <div class="stack">
        <AnswerStatus work={listing} />
        <AnswerStatus work={deleting} />
        {replayed ? (
          <Replay run={String(replayed.run)} onBack={() => replay(undefined)} onDelete={() => askToDelete(replayed)} />
        ) : (
          <div ref={page} class="stack history">
            <div class="history-bar">
              <div class="row">
                <h1 tabIndex={-1}>{msg("History")}</h1>
                {!!list?.count && <span class="badge">{plural("{} run", "{} runs", list.count)}</span>}
              </div>
              <div class="row">
                {!!list?.count && <VerifyButton which="--all" work={verifying} />}
                <OpenButton onFiles={open}><Icon name="open" />{msg("Open a log")}</OpenButton>
                <DownloadLog />
              </div>
            </div>
            <OpeningStatus work={opening} />
            <Verification which="--all" work={verifying} />
            {list && (list.count === 0 ? <NoRuns /> : (
              <>
                <RunList entries={list.runs} onReplay={replay} onDelete={askToDelete} />
                {list.count > limit && <button onClick={() => setLimit(2 * limit)}>{msg("Show older runs")}</button>}
                <CommandLine words={["history"]} />
              </>
            ))}
          </div>
        )}
        {doomed && (
          <Confirm title={msg("Delete run {}?", String(doomed.run))} action={msg("Delete")}
            onConfirm={() => forget(doomed)} onClose={() => askToDelete(undefined)}>
            <p><b>{doomed.headline}</b><br /><span class="hint">{doomed.subject}</span></p>
            <p>{msg("This cannot be undone.")}</p>
          </Confirm>
        )}
      </div>
    </DropZone>
  );
}
