import "./class.css";
import "./paper.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { stored } from "../shell/storage";
import { DropZone } from "../widgets/files";
import { ExamView } from "./exam_view";
import { type Entry, entriesOf, holdsAnswers, Refusal } from "./handed_in";
import { handIn } from "./marking";
import { MarkingView } from "./marking_view";

const task = stored<"exam" | "marks">("class-task", "exam");

export function ClassScreen(): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const take = async (files: File[], as?: "answers"): Promise<void> => {
    task.value = "marks";
    try {
      const entries = await entriesOf(files);
      const isSheet = (entry: Entry): boolean => holdsAnswers(entry) || (as === "answers" && entries.length === 1);
      handIn(entries.filter(isSheet), entries.filter((entry) => !isSheet(entry)));
      setRefusal("");
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      setRefusal(error.message);
    }
  };
  const onFiles = (files: File[], as?: "answers"): void => void take(files, as);
  return (
    <DropZone onFiles={onFiles}>
      <div class="stack">
        <div class="row class-heading">
          <h1>{msg("Class")}</h1>
          <div class="segmented">
            <button aria-pressed={task.value === "exam"} onClick={() => (task.value = "exam")}>
              {msg("Make an exam")}
            </button>
            <button aria-pressed={task.value === "marks"} onClick={() => (task.value = "marks")}>
              {msg("Mark answers")}
            </button>
          </div>
        </div>
        {task.value === "marks" && refusal && <p class="notice error" role="alert">{refusal}</p>}
        {task.value === "exam" ? <ExamView /> : <MarkingView onFiles={onFiles} />}
      </div>
    </DropZone>
  );
}
