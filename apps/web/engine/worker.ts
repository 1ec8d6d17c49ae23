// Holds one engine, away from the page's thread.
import type { FromWorker, ToWorker } from "./job";
import { type Module, startModule } from "./module";
import { runJob } from "./run_job";

const millisecondsBetweenProgress = 100;

let started: Promise<Module>;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

async function unpackAndStart(packed: Uint8Array<ArrayBuffer>): Promise<Module> {
  const code = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return startModule(await new Response(code).arrayBuffer());
}

async function receive(message: ToWorker): Promise<void> {
  if ("module" in message) {
    started = unpackAndStart(message.module);
    return;
  }
  let lastShown = 0;
  const answer = runJob(await started, message.job, message.language, (progress) => {
    if (performance.now() - lastShown >= millisecondsBetweenProgress) {
      lastShown = performance.now();
      send({ progress });
    }
  });
  send({ answer }, Object.values(answer.files).map((bytes) => bytes.buffer));
}

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  receive(event.data).catch((error: unknown) => send({ crash: String(error) }));
});
