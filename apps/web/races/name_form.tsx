import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { run } from "../engine/client";
import { useWork } from "../engine/use_work";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { withOtherRaces } from "./store";

interface Props {
  action: string;
  initial: string;
  /** The script that is being renamed, whose own name is not taken. */
  renamed?: string;
  onName: (name: string, template: string) => void;
  onCancel?: () => void;
}

/** Asks for a race's name. `plugins new` judges it, and writes the template. */
export function NameForm({ action, initial, renamed = "", onName, onCancel }: Props): JSX.Element {
  const [name, setName] = useState(initial);
  const work = useWork();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const job = withOtherRaces({ words: ["plugins", "new", "--lua"] }, renamed);
    const answer = await work.start((control) => run({ ...job, words: [...job.words, "--", name.trim()] }, control));
    for (const [file, bytes] of Object.entries(answer?.files ?? {})) {
      onName(file.replace(/\.lua$/, ""), new TextDecoder().decode(bytes));
    }
  };
  return (
    <form class="stack" onSubmit={(event) => void submit(event)}>
      <div class="row race-name">
        <label class="field">
          {msg("The race's name")}
          <input value={name} required autocomplete="off" spellcheck={false} autofocus={Boolean(onCancel)}
            onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <button class="primary">{action}</button>
        {onCancel && <button type="button" onClick={onCancel}>{msg("Cancel")}</button>}
      </div>
      <WorkStatus work={work} />
      <Diagnostics list={work.result?.diagnostics.filter(({ level }) => level === "error")} />
    </form>
  );
}
