import "./history.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { msg, plural } from "../../report/page/language";
import { changeLog, logChanges, readLog } from "../engine/log";
import { jsonOf, useLiveWork, useWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { DropZone, OpenButton } from "../widgets/files";
import { Icon } from "../widgets/icon";
import { AnswerStatus } from "../widgets/status";
import { ConfirmDeletion, PickingBar } from "./deletion";
import { saveEvents } from "./exports";
import { DownloadLog, type Opening, OpeningStatus, openLog } from "./log_file";
import { Replay } from "./replay";
import { NoRuns, RunList } from "./run_list";
import { type Entry, newestRuns, type Runs } from "./runs";
import { Verification, VerifyButton } from "./verification";

const runsAtATime = 40;

/** Chooses some of these runs, each for as long as it is among them: another tab may delete it, or open another log. */
function useChoice(entries: Entry[] = []): [Entry[], (...chosen: Entry[]) => void] {
  const [chosen, choose] = useState<Entry[]>([]);
  const stillThere = entries.filter(({ run, time }) => chosen.some((one) => one.run === run && one.time === time));
  return [stillThere, (...next) => choose(next)];
}

export function HistoryScreen(): JSX.Element {
  const [limit, setLimit] = useState(runsAtATime);
  const listing = useLiveWork((control) => readLog(newestRuns(limit), control), [logChanges.value, limit]);
  const list = jsonOf<Runs>(listing.result);
  const [chosen, replay] = useChoice(list?.runs);
  const [doomed, askToDelete] = useChoice(list?.runs);
  const replayed = chosen.at(0);
  const [picked, pick] = useChoice(list?.runs);
  const [picking, setPicking] = useState(false);
  const opening = useWork<Opening>();
  const acting = useWork();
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
    replay();
    void opening.start((control) => openLog(files, control));
  };
  const startPicking = (): void => setPicking(true);
  const stopPicking = (): void => {
    setPicking(false);
    pick();
  };
  const toggle = (entry: Entry): void =>
    pick(...(picked.includes(entry) ? picked.filter((other) => other !== entry) : [...picked, entry]));
  const forget = (): void => {
    opening.clear();
    stopPicking();
    void acting.start((control) => changeLog({ words: ["forget", ...doomed.map(({ run }) => String(run))] }, control));
  };
  return (
    <DropZone onFiles={open}>
      <div class="stack">
        <AnswerStatus work={listing} />
        <AnswerStatus work={acting} />
        {replayed ? (
          <Replay run={String(replayed.run)} onBack={() => replay()} onDelete={() => askToDelete(replayed)} />
        ) : (
          <div ref={page} class="stack history">
            <div class="history-bar">
              <div class="row">
                <h1 tabIndex={-1}>{msg("History")}</h1>
                {!!list?.count && (
                  <>
                    <span class="badge">{plural("{} run", "{} runs", list.count)}</span>
                    <button class="quiet" aria-pressed={picking} onClick={picking ? stopPicking : startPicking}>
                      {msg("Select")}
                    </button>
                  </>
                )}
              </div>
              <div class="row">
                {!!list?.count && <VerifyButton which="--all" work={verifying} />}
                <OpenButton onFiles={open}><Icon name="open" />{msg("Open a log")}</OpenButton>
                <DownloadLog />
                {!!list?.count && (
                  <button onClick={() => void acting.start((control) => saveEvents("--all", control))}>
                    <Icon name="download" />{msg("Export the events")}
                  </button>
                )}
              </div>
            </div>
            <OpeningStatus work={opening} />
            <Verification which="--all" work={verifying} />
            {list && (list.count === 0 ? <NoRuns /> : (
              <>
                <RunList entries={list.runs} onReplay={replay} onDelete={askToDelete}
                  picking={picking ? { has: (entry) => picked.includes(entry), toggle } : undefined} />
                {list.count > limit && <button onClick={() => setLimit(2 * limit)}>{msg("Show older runs")}</button>}
                {picking && (
                  <PickingBar picked={picked} onAll={() => pick(...list.runs)} onDelete={() => askToDelete(...picked)}
                    onDone={stopPicking} />
                )}
                <CommandLine words={["history"]} />
              </>
            ))}
          </div>
        )}
        {doomed.length > 0 && <ConfirmDeletion doomed={doomed} onConfirm={forget} onClose={() => askToDelete()} />}
      </div>
    </DropZone>
  );
}
