// Usage: bundle FOLDER
// From the module in FOLDER/module, makes the app as FOLDER/warcast.html and its command line as FOLDER/bin/warcast.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";
import { startModule } from "./engine/module";
import { runJob } from "./engine/run_job";
import { notices } from "./notices";

const folder = path.resolve(process.argv[2] ?? "");
const code = fs.readFileSync(path.join(folder, "module/warcast.wasm"));

async function bundle(entry: string, options: BuildOptions): Promise<{ script: string; style: string }> {
  const { outputFiles = [] } = await build({
    entryPoints: [`apps/web/${entry}`],
    outdir: folder,
    write: false,
    bundle: true,
    minify: true,
    legalComments: "none",
    target: "es2022",
    nodePaths: [process.env.NODE_PATH ?? ""],
    alias: { "warcast-module": path.join(folder, "module/warcast.js") },
    loader: { ".lua": "text", ".csv": "text", ".woff2": "dataurl", ".svg": "dataurl" },
    ...options,
  });
  const textOf = (extension: string): string => outputFiles.find((file) => file.path.endsWith(extension))?.text ?? "";
  return { script: textOf(".js"), style: textOf(".css") };
}

/** The engine reads the catalogues, so that the app needs no reader of its own. */
async function languages(): Promise<Record<string, Language>> {
  const module = await startModule(code);
  const catalogues = fs.readdirSync("apps/locale").filter((name) => name.endsWith(".po"));
  return Object.fromEntries(["en", ...catalogues.map((name) => path.parse(name).name)].map((language) => {
    const { output } = runJob(module, { words: ["words"], query: true }, language, () => undefined);
    return [language, JSON.parse(output) as Language];
  }));
}

async function writePage(): Promise<void> {
  const worker = await bundle("engine/worker.ts", { external: ["fs", "path", "crypto"] });
  const { script, style } = await bundle("shell/main.tsx", {
    define: { WORKER_SCRIPT: JSON.stringify(worker.script), LANGUAGES: JSON.stringify(await languages()) },
  });
  const parts: Record<string, string> = {
    hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
    emblem: `data:image/svg+xml;base64,${fs.readFileSync("apps/web/shell/emblem.svg", "base64")}`,
    style,
    script,
    module: gzipSync(code, { level: 9 }).toString("base64"),
    notices: gzipSync(JSON.stringify(notices())).toString("base64"),
  };
  const blank = fs.readFileSync("apps/web/shell/page.html", "utf8");
  const page = blank.replace(/{{(\w+)}}/g, (_, name: string) => parts[name]);
  fs.writeFileSync(path.join(folder, "warcast.html"), page);
}

async function writeCommandLine(): Promise<void> {
  const { script } = await bundle("engine/node.ts", { platform: "node", banner: { js: "#!/usr/bin/env node" } });
  fs.mkdirSync(path.join(folder, "bin"), { recursive: true });
  fs.writeFileSync(path.join(folder, "bin/warcast"), script, { mode: 0o755 });
}

void Promise.all([writePage(), writeCommandLine()]);
