// The log's runs, as module/history_questions.cpp lists them.
import type { Job } from "../engine/job";

export interface Entry {
  run: number;
  /** In ISO 8601, unless the log was tampered with. */
  time: string;
  command: string;
  outcome: string;
  subject: string;
  headline: string;
}

export interface Runs {
  /** Of the whole log. */
  count: number;
  runs: Entry[];
}

export function newestRuns(limit: number, ...flags: string[]): Job {
  return { words: ["runs", String(limit), ...flags], query: true };
}
