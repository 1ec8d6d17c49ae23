// What can be taken out of the log: events as a table, and a campaign's map.
import { draft, replaceDraft } from "../campaign/draft";
import type { Control } from "../engine/client";
import type { Answer } from "../engine/job";
import { readLog } from "../engine/log";
import { screen } from "../shell/screens";
import { textOf } from "../widgets/file_text";
import { download } from "../widgets/files";

/** `which` is a run's id, or --all. Repeats stay folded, since a page cannot hold a trillion rows. */
export async function saveEvents(which: string, control: Control): Promise<Answer> {
  const answer = await readLog({ words: ["export", which, "--folded", "--excel"] }, control);
  if (answer.exit === 0) {
    download(`warcast-${which === "--all" ? "events" : which}.csv`, answer.output, "text/csv");
  }
  return answer;
}

/** Puts a run's map in the Campaign screen's editor, under the rules that are set there. */
export async function editMap({ run, subject }: RunReport, control: Control): Promise<Answer> {
  const answer = await readLog({ words: ["export", String(run), "--format", "map", "-o", "map"] }, control);
  if (answer.exit !== 0) {
    return answer;
  }
  const name = subject.replace(/^.*[\x2f\\]/, "");
  const read = await textOf(new File([answer.files.map], name), "map", control);
  if ("refusal" in read) {
    return { ...answer, diagnostics: [{ level: "error", text: read.refusal, label: "", faults: [] }] };
  }
  replaceDraft({ name, text: read.text, flags: draft.value.flags });
  screen.value = "campaign";
  return answer;
}
