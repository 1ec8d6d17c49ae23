// A class's marks.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { grouped, msg, percent } from "../../report/page/language";
import { run } from "../engine/client";
import type { Job } from "../engine/job";
import { useWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { download } from "../widgets/files";
import { WorkStatus } from "../widgets/status";
import type { Student } from "./marking";

const studentsAtATime = 100;

function allRight({ right, answers }: Student): boolean {
  return answers > 0 && right === answers;
}

function verdictOf(student: Student): [style: string, words: string] {
  if (student.answers === 0) {
    return ["", msg("Not marked")];
  }
  if (student.fit === "none") {
    return ["bad", msg("Fits no reading")];
  }
  if (student.flags.length > 0) {
    return ["doubtful", student.fit === "fits" ? msg("Another reading") : msg("Perhaps another reading")];
  }
  if (student.unexplained.length > 0) {
    return ["bad", msg("Maps to look at")];
  }
  return student.remarks.some(({ style }) => style === "doubtful")
    ? ["doubtful", msg("Right, with gaps")]
    : ["good", msg("All right")];
}

function StudentRow({ student, open }: { student: Student; open: boolean }): JSX.Element {
  const { who, right, answers, remarks } = student;
  const [style, verdict] = verdictOf(student);
  return (
    <li>
      <details open={open}>
        <summary>
          <b>{who}</b>
          <span class="class-score">
            {msg("{} of {}", grouped(right), grouped(answers))}
            <span aria-hidden="true"><span style={{ width: `${(100 * right) / (answers || 1)}%` }} /></span>
          </span>
          <span class="class-verdict"><span class={`badge ${style}`}>{verdict}</span></span>
        </summary>
        <div class="class-remarks">
          {remarks.map((remark) => <p class={`depth-${remark.depth} remark-${remark.style}`}>{remark.text}</p>)}
        </div>
      </details>
    </li>
  );
}

export function MarksCard({ students, job }: { students: Student[]; job: Job }): JSX.Element {
  const [shown, setShown] = useState(studentsAtATime);
  const excel = useWork();
  const save = async (): Promise<void> => {
    const answer = await excel.start((control) => run({ ...job, words: [...job.words, "--excel"] }, control));
    if (answer) {
      download("marks.csv", answer.output, "text/csv");
    }
  };
  const total = (figure: "right" | "answers"): number => students.reduce((sum, one) => sum + one[figure], 0);
  return (
    <section class="card stack">
      <div class="row class-heading">
        <h2>{msg("The marks")}</h2>
        <button class="primary" onClick={() => void save()}>{msg("Download for Excel")}</button>
      </div>
      <WorkStatus work={excel} />
      <dl class="figures">
        <div><dt>{msg("Students")}</dt><dd>{grouped(students.length)}</dd></div>
        <div>
          <dt>{msg("Right answers")}</dt>
          <dd>{total("answers") > 0 ? percent(total("right") / total("answers"), 0, true) : "–"}</dd>
        </div>
        <div><dt>{msg("With no mistake")}</dt><dd>{grouped(students.filter(allRight).length)}</dd></div>
      </dl>
      <ul class="class-list" aria-label={msg("Students")}>
        {students.slice(0, shown).map((student) => (
          <StudentRow key={student.who} student={student} open={students.length <= 3} />
        ))}
      </ul>
      {students.length > shown && (
        <button onClick={() => setShown(shown + studentsAtATime)}>{msg("Show more students")}</button>
      )}
      <CommandLine words={job.words} />
    </section>
  );
}
