// Records a run in the user's log, unless the log already holds the run of the same job.
import { gzipSync, strToU8 } from "fflate";
import type { Control } from "../engine/client";
import type { Answer, Job } from "../engine/job";
import { changeLogUnless, readLog } from "../engine/log";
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

export async function recordOnce(job: Job, control: Control): Promise<Recorded> {
  const key = fingerprint(job);
  let earlier: RunReport | null = null;
  const isRecorded = async (): Promise<boolean> => {
    const known = recorded.value.find((entry) => entry.job === key);
    if (!known) {
      return false;
    }
    earlier = jsonOf<RunReport>(await readLog({ words: ["report", String(known.run)], query: true }, control));
    return earlier?.time === known.time;
  };
  const answer = await changeLogUnless(isRecorded, job, control);
  if (answer?.report) {
    const { run, time } = answer.report;
    recorded.value = [{ job: key, run, time }, ...recorded.value].slice(0, mostRemembered);
  }
  return answer ?? { report: earlier, diagnostics: [] };
}
