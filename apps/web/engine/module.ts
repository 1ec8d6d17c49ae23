// Starts the WebAssembly module, in a worker or under Node.
import createModule from "warcast-module";
import type { Diagnostic } from "./job";

/** What a command borrows. It mirrors apps/engine/host.hpp. */
export interface Host {
  /** The columns that tables are fitted to. */
  width: number;
  /** The bytes are valid only during the call. */
  write(bytes: Uint8Array): void;
  tell(diagnostic: Diagnostic): void;
  ask(question: string): string | null;
  readInput(): Uint8Array;
  setting(name: string): string;
  progress(task: string, done: number): void;
}

/** The part of Emscripten's file system that the hosts use. */
export interface FileSystem {
  filesystems: { MEMFS: unknown; NODEFS: unknown };
  mount(kind: unknown, options: { root?: string }, folder: string): void;
  unmount(folder: string): void;
  mkdirTree(folder: string): void;
  chdir(folder: string): void;
  readdir(folder: string): string[];
  readFile(file: string): Uint8Array<ArrayBuffer>;
  writeFile(file: string, content: string | Uint8Array): void;
  utime(file: string, accessed: number, modified: number): void;
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
}

export interface Module {
  FS: FileSystem;
  /** Runs a command, and returns its exit code. */
  run(words: string[], host: Host): number;
  /** The same, for the app's own questions. */
  query(words: string[], host: Host): number;
}

export async function startModule(code: BufferSource): Promise<Module> {
  const compiled = await WebAssembly.compile(code);
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled), reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
