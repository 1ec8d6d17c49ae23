// The user's event log: the command line's SQLite file, kept whole in IndexedDB.
import { signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { storageTrouble, troubleOf } from "../shell/storage";
import { type Control, run } from "./client";
import { type Answer, type Job, logFile } from "./job";

export type LogBytes = Uint8Array<ArrayBuffer>;

interface SavedLog {
  /** Counts the times that it was saved. */
  revision: number;
  bytes: LogBytes | undefined;
}

const key = "warcast-log";
const otherTabs = new BroadcastChannel(key);

/** Goes up whenever the log changes, in this tab or in another. */
export const logChanges = signal(0);
otherTabs.onmessage = () => logChanges.value++;

/** The log, while the browser will not store it, with the revision that it grew from. */
let unsaved: SavedLog | undefined;

async function saved(): Promise<SavedLog> {
  try {
    return (await get<SavedLog>(key)) ?? { revision: 0, bytes: undefined };
  } catch (error) {
    storageTrouble.value = troubleOf(error);
    return { revision: 0, bytes: undefined };
  }
}

async function save(log: SavedLog): Promise<void> {
  unsaved = log;
  // Another tab may have saved runs while this one could not, and those must not be written over.
  if ((await saved()).revision === log.revision) {
    try {
      await set(key, { revision: log.revision + 1, bytes: log.bytes });
      unsaved = undefined;
      otherTabs.postMessage(null);
    } catch (error) {
      storageTrouble.value = troubleOf(error);
    }
  }
  logChanges.value++;
}

/** Tabs take turns. A page on plain HTTP has no locks, and there the check of the revision stands alone. */
let lastTurn: Promise<unknown> = Promise.resolve();
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(async () => ("locks" in navigator ? navigator.locks.request(key, work) : work()));
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Undefined until a run is recorded. */
export async function logBytes(): Promise<LogBytes | undefined> {
  return (unsaved ?? (await saved())).bytes;
}

export function replaceLog(bytes: LogBytes): Promise<void> {
  return inTurn(async () => save({ revision: (unsaved ?? (await saved())).revision, bytes }));
}

function withLog(job: Job, bytes: LogBytes | undefined): Job {
  return bytes ? { ...job, files: { ...job.files, [logFile]: bytes } } : job;
}

/** Runs a job on a copy of the log. */
export async function readLog(job: Job, control?: Control): Promise<Answer> {
  return run(withLog(job, await logBytes()), control);
}

async function runAndSave(job: Job, control?: Control): Promise<Answer> {
  const { revision, bytes } = unsaved ?? (await saved());
  const answer = await run(withLog(job, bytes), control);
  const changed = answer.files[logFile];
  if (changed && answer.exit === 0) {
    await save({ revision, bytes: changed });
  }
  return answer;
}

/** Runs a job that records or forgets a run, and keeps the log that it leaves. A job that fails changes nothing. */
export function changeLog(job: Job, control?: Control): Promise<Answer> {
  return inTurn(() => runAndSave(job, control));
}

/** The same, or null if `isDone`. No other tab changes the log between that question and the job. */
export function changeLogUnless(isDone: () => Promise<boolean>, job: Job, control?: Control): Promise<Answer | null> {
  return inTurn(async () => ((await isDone()) ? null : runAndSave(job, control)));
}
