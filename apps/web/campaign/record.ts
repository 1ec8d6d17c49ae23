// Records a run in the user's log, unless the log already holds the run of the same job.
import { gzipSync, strToU8 } from "fflate";
import type { Control } from "../engine/client";
import type { Answer, Job } from "../engine/job";
import { changeLog, readLog } from "../engine/log";
import { jsonOf } from "../engine/use_work";
import { stored } from "../shell/storage";

export type Recorded = Pick<Answer, "report" | "diagnostics">;

const mostRemembered = 500;

/** A run's id may be used again once it is deleted, or in another log, so its time is checked too. */
const recorded = stored<{ job: string; run: number; time: string }[]>("campaign-runs", []);

/** The end of a gzip stream is the CRC-32 of its content, and its length. */
function fingerprint(job: Job): string {
  return gzipSync(strToU8(JSON.stringify(job)), { level: 0 }).slice(-8).join();
}

async function findOrRecord(job: Job, control: Control): Promise<Recorded> {
  const key = fingerprint(job);
  const known = recorded.value.find((entry) => entry.job === key);
  if (known) {
    const report = jsonOf<RunReport>(await readLog({ words: ["report", String(known.run)], query: true }, control));
    if (report?.time === known.time) {
      return { report, diagnostics: [] };
    }
  }
  const answer = await changeLog(job, control);
  if (answer.report) {
    const { run, time } = answer.report;
    recorded.value = [{ job: key, run, time }, ...recorded.value].slice(0, mostRemembered);
  }
  return answer;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Calls take turns, so that a double click records one run. */
export function recordOnce(job: Job, control: Control): Promise<Recorded> {
  const turn = lastTurn.then(() => findOrRecord(job, control));
  lastTurn = turn.catch(() => undefined);
  return turn;
}
