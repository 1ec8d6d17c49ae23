// What the app asks of the engine, and what it gets back.

/** By path, relative to the folder in which a command runs. */
export type Files<Content = string | Uint8Array> = Record<string, Content>;

/** A job's event log, among its files. A job that is not given one starts an empty one. */
export const logFile = "warcast.db";

/** One command, run in a new folder that holds only these files. */
export interface Job {
  /** The words after "warcast" on a command line. */
  words: string[];
  files?: Files;
  /** The lines to type at the command's prompts. After the last, its input ends. */
  typed?: string[];
  /** Whether the words are one of the app's own questions, which module/app_commands.cpp lists. */
  query?: boolean;
  /** Whether to give the data of the report of the last run in the log too. */
  report?: boolean;
}

export interface Answer {
  /** As on the command line: 0 if answered, 1 if the system or a check failed, and 2 for bad input. */
  exit: number;
  output: string;
  diagnostics: Diagnostic[];
  /** The files that the command made or changed. */
  files: Files<Uint8Array<ArrayBuffer>>;
  /** The prompt that found no line to answer it. */
  question: string | null;
  report: RunReport | null;
}

/** All of its text is in the reader's language. */
export interface Diagnostic {
  level: "debug" | "note" | "warning" | "error";
  label: string;
  text: string;
  faults: Fault[];
}

/** Something wrong in a map or a script. Lines count from 1, and 0 means that no line is at fault. */
export interface Fault {
  file: string;
  line: number;
  cause: string;
  mend: string;
}

export interface Progress {
  task: string;
  /** From 0 to 1. */
  done: number;
}

/** The page sends a worker the module once, and then one job at a time. */
export type ToWorker = { module: Uint8Array<ArrayBuffer> } | { job: Job; language: string };
export type FromWorker = { progress: Progress } | { answer: Answer } | { crash: string };
