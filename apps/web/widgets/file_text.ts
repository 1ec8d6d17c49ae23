// Only the engine turns a file's bytes into text.
import { msg } from "../../report/page/language";
import { bytesOf } from "./files";
import { type Control, run } from "../engine/client";
import { jsonOf } from "../engine/use_work";

/** An editor cannot take much more than this without freezing the page. */
const mostMegabytes = 20;

/** The text of a file, or a sentence that says why it has none. */
export type FileText = { text: string } | { refusal: string };

function refused(file: File, cause: string): FileText {
  return { refusal: msg("{} was not opened: {}", file.name, cause) };
}

export async function textOf(file: File, kind: "map" | "script", control?: Control): Promise<FileText> {
  if (file.size > mostMegabytes * 1e6) {
    return refused(file, msg("it has more than {} MB. The command line takes larger files.", String(mostMegabytes)));
  }
  const words = ["text", "file", ...(kind === "script" ? ["--script"] : [])];
  const answer = await run({ words, files: { file: await bytesOf(file) }, query: true }, control);
  const text = jsonOf<string>(answer);
  const causes = answer.diagnostics.flatMap(({ faults, text: whole }) =>
    (faults.length > 0 ? faults.flatMap(({ cause, mend }) => [cause, mend]) : [whole]));
  return text === null ? refused(file, causes.filter(Boolean).join("; ")) : { text };
}
