// The user's event log: the command line's SQLite file, kept whole in IndexedDB.
import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";
import { storageTrouble, troubleOf } from "../shell/storage";
import { type Control, run } from "./client";
import { type Answer, type Job, logFile } from "./job";

export type LogBytes = Uint8Array<ArrayBuffer>;

interface SavedLog {
  /** Counts the times that it was saved. */
  revision: number;
  bytes: LogBytes | undefined;
}

const noLog: SavedLog = { revision: 0, bytes: undefined };

const key = "warcast-log";
const otherTabs = new BroadcastChannel(key);

/** Goes up whenever the log changes, in this tab or in another. */
export const logChanges = signal(0);
otherTabs.onmessage = () => logChanges.value++;

/** The log, while the browser will not store it, with the revision that it grew from. */
let unsaved: SavedLog | undefined;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

async function current(): Promise<SavedLog> {
  try {
    return unsaved ?? (await get<SavedLog>(key)) ?? noLog;
  } catch (error) {
    storageTrouble.value = troubleOf(error);
    return noLog;
  }
}

/** Compare and swap. It gives false if another tab has saved since this log's revision, and the change is not made. */
async function save(log: SavedLog): Promise<boolean> {
  let isStale = false;
  try {
    await update<SavedLog>(key, (old = noLog) => {
      isStale = old.revision !== log.revision;
      return isStale ? old : { revision: log.revision + 1, bytes: log.bytes };
    });
    if (isStale && !unsaved) {
      return false;
    }
    // Runs that are only in memory cannot be made again on top of another tab's, so they stay in memory.
    unsaved = isStale ? log : undefined;
    otherTabs.postMessage(null);
  } catch (error) {
    unsaved = log;
    storageTrouble.value = troubleOf(error);
  }
  logChanges.value++;
  return true;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** This tab's changes take turns. One that another tab overtakes is made again, on the log that it left. */
function change<Result>(attempt: (bytes?: LogBytes) => Promise<[Result, changed?: LogBytes]>): Promise<Result> {
  const turn = lastTurn.then(async () => {
    for (;;) {
      const { revision, bytes } = await current();
      const [result, changed] = await attempt(bytes);
      if (!changed || (await save({ revision, bytes: changed }))) {
        return result;
      }
    }
  });
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Undefined until a run is recorded. */
export async function logBytes(): Promise<LogBytes | undefined> {
  return (await current()).bytes;
}

export function replaceLog(bytes: LogBytes): Promise<void> {
  return change(() => Promise.resolve([undefined, bytes]));
}

function withLog(job: Job, bytes: LogBytes | undefined): Job {
  return bytes ? { ...job, files: { ...job.files, [logFile]: bytes } } : job;
}

/** Runs a job on a copy of the log. */
export async function readLog(job: Job, control?: Control): Promise<Answer> {
  return run(withLog(job, await logBytes()), control);
}

async function answerAndLog(job: Job, control?: Control): Promise<[Answer, changed?: LogBytes]> {
  const answer = await run(job, control);
  return [answer, answer.exit === 0 ? answer.files[logFile] : undefined];
}

/** Runs a job that records or forgets a run, and keeps the log that it leaves. A job that fails changes nothing. */
export function changeLog(job: Job, control?: Control): Promise<Answer> {
  return change((bytes) => answerAndLog(withLog(job, bytes), control));
}

/** The same, or null if `isDone`, which is asked again if another tab changes the log meanwhile. */
export function changeLogUnless(isDone: () => Promise<boolean>, job: Job, control?: Control): Promise<Answer | null> {
  return change<Answer | null>(async (bytes) =>
    ((await isDone()) ? [null] : answerAndLog(withLog(job, bytes), control)));
}
