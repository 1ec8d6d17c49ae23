import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import type { Answer, Job } from "../engine/job";
import { readLog } from "../engine/log";
import type { Work } from "../engine/use_work";
import { withRaces } from "../races/store";
import { CommandLine } from "../widgets/command_line";
import { Icon } from "../widgets/icon";
import { AnswerStatus } from "../widgets/status";

interface Props {
  /** A run's id, or --all. */
  which: string;
  work: Work<Answer>;
}

function verifying(which: string): Job {
  return withRaces({ words: ["verify", which] });
}

export function VerifyButton({ which, work }: Props): JSX.Element {
  return (
    <button title={msg("Play it again, to see whether it differs and how it ends now")}
      onClick={() => void work.start((control) => readLog(verifying(which), control))}>
      <Icon name="check" />{which === "--all" ? msg("Verify all") : msg("Verify")}
    </button>
  );
}

/** In the engine's own words. */
export function Verification({ which, work }: Props): JSX.Element {
  const answer = work.state === "done" ? work.result : null;
  return (
    <>
      <AnswerStatus work={work} />
      {answer?.output && (
        <div class={`notice verification ${answer.exit === 0 ? "sound" : "error"}`}>
          <pre role="alert" tabIndex={0}>{answer.output}</pre>
          <CommandLine words={verifying(which).words} />
        </div>
      )}
    </>
  );
}
