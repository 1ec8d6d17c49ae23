// Runs a job in a folder of its own, which is gone afterwards.
import { type Answer, type Files, type Job, logFile, type Progress } from "./job";
import type { FileSystem, Host, Module } from "./module";

const folder = "/job";

/** The time given to a job's own files, so that any other time marks a file that the command wrote. */
const untouched = 0;

function writeFiles(disk: FileSystem, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, content);
    disk.utime(path, untouched, untouched);
  }
}

function changedFiles(disk: FileSystem, inside = ""): [string, Uint8Array<ArrayBuffer>][] {
  const names = disk.readdir(`${folder}/${inside}`).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const path = inside + name;
    const { mode, mtime } = disk.stat(path);
    if (disk.isDir(mode)) {
      return changedFiles(disk, `${path}/`);
    }
    return mtime.getTime() === untouched ? [] : [[path, disk.readFile(path)]];
  });
}

export function runJob(module: Module, job: Job, language: string, onProgress: (progress: Progress) => void): Answer {
  const answer: Answer = { exit: 0, output: "", diagnostics: [], files: {}, question: null, report: null };
  const settings = new Map([["WARCAST_DB", logFile], ["WARCAST_LANG", language]]);
  const typed = [...(job.typed ?? [])];
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let output = "";
  const host: Host = {
    width: 100,
    write: (bytes) => (output += decoder.decode(bytes, { stream: true })),
    tell: (diagnostic) => answer.diagnostics.push(diagnostic),
    ask(question) {
      if (typed.length === 0) {
        answer.question ??= question;
      }
      return typed.shift() ?? null;
    },
    readInput: () => new Uint8Array(),
    setting: (name) => settings.get(name) ?? "",
    progress: (task, done) => onProgress({ task, done }),
  };

  const disk = module.FS;
  disk.mkdirTree(folder);
  disk.mount(disk.filesystems.MEMFS, {}, folder);
  disk.chdir(folder);
  writeFiles(disk, job.files ?? {});
  answer.exit = job.query ? module.query(job.words, host) : module.run(job.words, host);
  answer.output = output;
  if (job.report && answer.exit === 0) {
    output = "";
    answer.report = module.query(["report", "last"], host) === 0 ? (JSON.parse(output) as RunReport) : null;
  }
  answer.files = Object.fromEntries(changedFiles(disk));
  disk.chdir("/");
  disk.unmount(folder);
  return answer;
}
