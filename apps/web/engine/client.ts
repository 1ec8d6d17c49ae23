// Gives each job a worker. A worker keeps nothing from one job to the next, so ending it loses nothing.
import { languageCode } from "../shell/language";
import type { Answer, FromWorker, Job, Progress, ToWorker } from "./job";

export interface Control {
  /** Aborting it cancels the job. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** The engine stopped without an answer, most likely for lack of memory. */
export class Crash extends Error {}

const mostWorkers = 3;

/** A cancelled job may use this long to end by itself, which is cheaper than starting another worker. */
const graceMilliseconds = 250;

/** A worker never gives memory back, so one that has worked for longer than this is replaced. */
const longJobMilliseconds = 3000;

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const packedModule = fromBase64(document.getElementById("module")?.textContent ?? "");

const idle: Worker[] = [];
const waiting: ((worker: Worker) => void)[] = [];
let workers = 0;

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) {
    bytes[place] = binary.charCodeAt(place);
  }
  return bytes;
}

function startWorker(): Worker {
  const worker = new Worker(script);
  worker.postMessage({ module: packedModule } satisfies ToWorker);
  return worker;
}

function release(worker: Worker): void {
  const next = waiting.shift();
  if (next) {
    next(worker);
  } else {
    idle.push(worker);
  }
}

function replace(worker: Worker): void {
  worker.terminate();
  release(startWorker());
}

/** Starts one more worker only if none comes free soon, since most jobs take less time than a start does. */
function acquire(): Promise<Worker> {
  const ready = idle.pop();
  if (ready) {
    return Promise.resolve(ready);
  }
  return new Promise((resolve) => {
    waiting.push(resolve);
    setTimeout(() => {
      if (waiting.includes(resolve) && workers < mostWorkers) {
        workers++;
        release(startWorker());
      }
    }, workers === 0 ? 0 : 2 * graceMilliseconds);
  });
}

/** Rejects with a Crash, or with the signal's reason once that is aborted. */
export async function run(job: Job, { signal, onProgress }: Control = {}): Promise<Answer> {
  const worker = await acquire();
  if (signal?.aborted) {
    release(worker);
    throw signal.reason;
  }
  const began = performance.now();
  return new Promise((resolve, reject) => {
    let grace: ReturnType<typeof setTimeout> | undefined;
    const end = (handOver: (worker: Worker) => void): void => {
      clearTimeout(grace);
      signal?.removeEventListener("abort", cancel);
      worker.onmessage = worker.onerror = null;
      handOver(worker);
    };
    const cancel = (): void => {
      grace = setTimeout(() => end(replace), graceMilliseconds);
      reject(signal?.reason as Error);
    };
    const crash = (cause: string): void => {
      end(replace);
      reject(new Crash(cause));
    };
    signal?.addEventListener("abort", cancel);
    worker.onerror = (event) => crash(event.message);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("crash" in data) {
        crash(data.crash);
      } else if ("answer" in data) {
        end(performance.now() - began > longJobMilliseconds ? replace : release);
        resolve(data.answer);
      } else if (!signal?.aborted) {
        onProgress?.(data.progress);
      }
    };
    worker.postMessage({ job, language: languageCode.value } satisfies ToWorker);
  });
}
