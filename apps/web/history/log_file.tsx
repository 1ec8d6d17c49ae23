// The log as a file, which the command line shares.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { msg, plural } from "../../report/page/language";
import { type Control, run } from "../engine/client";
import { type Diagnostic, logFile } from "../engine/job";
import { logBytes, type LogBytes, logChanges, readLog, replaceLog } from "../engine/log";
import { jsonOf, type Work } from "../engine/use_work";
import { Confirm } from "../widgets/dialog";
import { bytesOf, download } from "../widgets/files";
import { Icon } from "../widgets/icon";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { newestRuns, type Runs } from "./runs";

/** It is disabled until there is a log. */
export function DownloadLog({ label = msg("Download the log") }: { label?: string }): JSX.Element {
  const [bytes, setBytes] = useState<LogBytes>();
  useEffect(() => void logBytes().then(setBytes), [logChanges.value]);
  return (
    <button disabled={!bytes} onClick={() => bytes && download(logFile, bytes)}><Icon name="download" />{label}</button>
  );
}

interface SoundLog {
  name: string;
  bytes: LogBytes;
  count: number;
}

/** What to tell the user, or a log that waits for their leave to replace their runs. */
export type Opening = { told: Diagnostic[] } | { waiting: SoundLog };

function telling(level: Diagnostic["level"], text: string): Opening {
  return { told: [{ level, text, label: "", faults: [] }] };
}

async function adopt({ name, bytes, count }: SoundLog): Promise<Opening> {
  await replaceLog(bytes);
  return telling("note", plural("Opened {1}, which holds {0} run.", "Opened {1}, which holds {0} runs.", count, name));
}

/** The engine checks the whole file first, under the user's name for it. */
export async function openLog([file, ...more]: File[], control: Control): Promise<Opening> {
  if (more.length > 0) {
    return telling("error", msg("Open one log at a time."));
  }
  const { name } = file;
  const bytes = await bytesOf(file);
  const checked = await run({ ...newestRuns(0, "--check", `--db=${name}`), files: { [name]: bytes } }, control);
  const count = jsonOf<Runs>(checked)?.count;
  if (count === undefined) {
    return { told: checked.diagnostics };
  }
  if (count === 0) {
    return telling("warning", msg("{} holds no runs, so your history stays as it is.", name));
  }
  const present = jsonOf<Runs>(await readLog(newestRuns(0), control));
  return present?.count === 0 ? adopt({ name, bytes, count }) : { waiting: { name, bytes, count } };
}

export function OpeningStatus({ work }: { work: Work<Opening> }): JSX.Element {
  const { result } = work;
  if (work.state !== "done" || result === null) {
    return <WorkStatus work={work} />;
  }
  if ("told" in result) {
    return <Diagnostics list={result.told} />;
  }
  const { name, count } = result.waiting;
  return (
    <Confirm title={msg("Replace your history?")} action={msg("Replace it")} onClose={work.clear}
      onConfirm={() => void work.start(() => adopt(result.waiting))}>
      <p>
        {plural("{1} holds {0} run.", "{1} holds {0} runs.", count, name)}{" "}
        {msg("Opening it deletes every run that you have here now.")}
      </p>
      <DownloadLog label={msg("Download my present log first")} />
    </Confirm>
  );
}
