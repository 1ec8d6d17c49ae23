// Ties the engine's jobs to a component. Only the newest job's answer is ever shown.
import { useEffect, useRef, useState } from "preact/hooks";
import { type Control, run } from "./client";
import type { Answer, Job, Progress } from "./job";

export interface Work<Result = Answer> {
  /** The newest result. It stays while the next is worked out, so that the screen does not flicker. */
  result: Result | null;
  state: "idle" | "busy" | "done" | "cancelled" | "crashed";
  progress: Progress | null;
  /** Cancels what is under way, and runs this. It gives null if it is cancelled or crashes. */
  start: (task: Task<Result>) => Promise<Result | null>;
  again: () => void;
  cancel: () => void;
  clear: () => void;
}

export type Task<Result> = (control: Control) => Promise<Result>;

type Status<Result> = Pick<Work<Result>, "result" | "state" | "progress">;

/** Work that the user starts, as with a button. Leaving the screen cancels it. */
export function useWork<Result = Answer>(): Work<Result> {
  const [status, setStatus] = useState<Status<Result>>({ result: null, state: "idle", progress: null });
  const latest = useRef<{ task: Task<Result>; controller: AbortController }>();
  useEffect(() => () => latest.current?.controller.abort(), []);

  const stop = (state: Work["state"]): void => {
    latest.current?.controller.abort();
    setStatus({ result: null, state, progress: null });
  };
  const start = async (task: Task<Result>): Promise<Result | null> => {
    latest.current?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    latest.current = { task, controller };
    const onProgress = (progress: Progress | null): void =>
      setStatus(({ result }) => ({ result, state: "busy", progress }));
    onProgress(null);
    try {
      const result = await task({ signal, onProgress });
      signal.throwIfAborted();
      setStatus({ result, state: "done", progress: null });
      return result;
    } catch {
      if (!signal.aborted) {
        stop("crashed");
      }
      return null;
    }
  };
  return {
    ...status,
    start,
    again: () => void (latest.current && start(latest.current.task)),
    cancel: () => stop("cancelled"),
    clear: () => stop("idle"),
  };
}

/** Work that follows its inputs: it starts at once, and again `delay` milliseconds after each change. */
export function useLiveWork<Result>(task: Task<Result> | null, inputs: unknown[], delay = 0): Work<Result> {
  const work = useWork<Result>();
  useEffect(() => {
    if (task === null) {
      work.clear();
      return;
    }
    const wait = work.state === "idle" ? 0 : delay;
    void work.start(async (control) => {
      await new Promise((resume) => setTimeout(resume, wait));
      control.signal?.throwIfAborted();
      return task(control);
    });
  }, inputs);
  return work;
}

/** The answer to a job that follows its inputs, and records nothing in the user's log. */
export function useAnswer(job: Job | null, inputs: unknown[], delay = 0): Work {
  return useLiveWork(job && ((control) => run(job, control)), inputs, delay);
}

/** The JSON that a command printed, or null if it was refused. */
export function jsonOf<Shape>(answer: Answer | null): Shape | null {
  return answer !== null && answer.output !== "" ? (JSON.parse(answer.output) as Shape) : null;
}
