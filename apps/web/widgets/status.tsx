// How work is going, and what the engine had to say about it.
import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import type { Diagnostic } from "../engine/job";
import type { Work } from "../engine/use_work";

/** Progress and a way to cancel, which only appear once the work has taken a while; or why it has no answer. */
export function WorkStatus<Result>({ work }: { work: Work<Result> }): JSX.Element | null {
  if (work.state === "busy") {
    return (
      <div class="working">
        <span>{work.progress?.task ?? msg("Working")}</span>
        <progress key={work.progress === null} value={work.progress?.done} aria-label={msg("Working")} />
        <button onClick={work.cancel}>{msg("Cancel")}</button>
      </div>
    );
  }
  if (work.state === "cancelled" || work.state === "crashed") {
    return (
      <div class="notice warning with-action" role="alert">
        <span>
          {work.state === "cancelled"
            ? msg("Cancelled.")
            : msg("The engine stopped, most likely for lack of memory. Your drafts and your history are safe.")}
        </span>
        <button onClick={work.again}>{msg("Try again")}</button>
      </div>
    );
  }
  return null;
}

export function Diagnostics({ list = [] }: { list?: Diagnostic[] }): JSX.Element {
  return (
    <>
      {list.map(({ level, text }) => (
        <p class={`notice diagnostic ${level}`} role={level === "error" ? "alert" : undefined}>{text}</p>
      ))}
    </>
  );
}

/** How a job is going, and then what the engine said about it. */
export function AnswerStatus({ work }: { work: Work }): JSX.Element {
  return <><WorkStatus work={work} /><Diagnostics list={work.result?.diagnostics} /></>;
}
