// The module as a command line, under Node. It lets the tests hold the browser's engine to the native one.
import fs from "node:fs";
import path from "node:path";
import { type FileSystem, type Host, startModule } from "./module";

/** Both descriptors may be pipes that do not block. */
function untilDone(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") {
        process.exit(141);
      } else if (code !== "EAGAIN") {
        throw error;
      }
    }
  }
}

function write(descriptor: number, content: string | Uint8Array): void {
  const bytes = Buffer.from(content);
  for (let done = 0; done < bytes.length; ) {
    done += untilDone(() => fs.writeSync(descriptor, bytes, done));
  }
}

function readLine(): string | null {
  const line: number[] = [];
  const byte = Buffer.alloc(1);
  while (untilDone(() => fs.readSync(0, byte)) === 1) {
    if (byte.toString() === "\n") {
      return Buffer.from(line).toString().replace(/\r$/, "");
    }
    line.push(byte.readUint8());
  }
  return line.length > 0 ? Buffer.from(line).toString() : null;
}

const host: Host = {
  width: Number(process.env.COLUMNS) || 80,
  write: (bytes) => write(1, bytes),
  tell: ({ label, text }) => write(2, label === "" ? `${text}\n` : `${label} ${text}\n`),
  ask(question) {
    write(2, `${question}\n`);
    return readLine();
  },
  readInput: () => fs.readFileSync(0),
  setting: (name) => process.env[name] ?? "",
  progress: () => undefined,
};

/** Emscripten keeps /dev and /proc for itself. */
function mountMachine(disk: FileSystem): void {
  for (const entry of fs.readdirSync("/", { withFileTypes: true })) {
    if (entry.isDirectory() && !["dev", "proc", "warcast"].includes(entry.name)) {
      const root = `/${entry.name}`;
      disk.mkdirTree(root);
      disk.mount(disk.filesystems.NODEFS, { root }, root);
    }
  }
  disk.chdir(process.cwd());
}

void startModule(fs.readFileSync(path.join(__dirname, "../module/warcast.wasm"))).then((module) => {
  mountMachine(module.FS);
  process.exit(module.run(process.argv.slice(2), host));
});
