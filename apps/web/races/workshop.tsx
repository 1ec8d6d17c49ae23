// One race: its script, and all that the engine says of it.
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { useLiveWork } from "../engine/use_work";
import { Confirm } from "../widgets/dialog";
import { Editor } from "../widgets/editor";
import { download } from "../widgets/files";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { BalanceCard } from "./balance";
import { FactsCard } from "./facts";
import { luaColours } from "./lua";
import { NameForm } from "./name_form";
import { armySize, OddsCard, oddsOf } from "./odds";
import { edit, remove, scripts, written } from "./store";
import { TraceCard } from "./trace";
import { blames, type Script, tryScript, tryUnseen } from "./trial";

const typingDelay = 300;

interface Props extends Script {
  onScript: (name: string, text: string) => void;
}

/** The script with another name, if it gives its name in plain quotes. */
function renamed(text: string, name: string): string {
  return text.replace(/^(?!\s*--)(.*?\bname\s*=\s*)(["']).*?\2/m, (_, lead: string) => `${lead}"${name}"`);
}

function FileActions({ file, text, onScript }: Props): JSX.Element {
  const [asking, setAsking] = useState<"name" | "deletion" | null>(null);
  const rename = (name: string): void => {
    setAsking(null);
    remove(file);
    onScript(name, renamed(text, name));
  };
  return (
    <>
      <div class="row race-heading">
        <h2 class="race-file">{file}</h2>
        <div class="row race-actions">
          <button class="quiet" onClick={() => setAsking("name")}>{msg("Rename")}</button>
          <button class="quiet" onClick={() => download(file, text)}>{msg("Download")}</button>
          <button class="quiet danger" onClick={() => setAsking("deletion")}>{msg("Delete")}</button>
        </div>
      </div>
      {asking === "name" && (
        <NameForm action={msg("Save the name")} initial={file.replace(/\.lua$/, "")} renamed={file} onName={rename}
          onCancel={() => setAsking(null)} />
      )}
      {asking === "deletion" && (
        <Confirm title={msg("Delete {}?", file)} action={msg("Delete for good")} onConfirm={() => remove(file)}
          onClose={() => setAsking(null)}>
          <p>{msg("Only this browser has it. Download it first if you want a copy.")}</p>
        </Confirm>
      )}
    </>
  );
}

function NotWorking({ file }: { file: string }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{msg("This script does not work yet")}</h2>
      <p>{msg("Mend the fault that is shown under the script, and its odds will appear here.")}</p>
      <p class="hint">
        {file in scripts.value
          ? msg("Your draft is saved. Meanwhile, the other screens use the last version that worked.")
          : msg("Your draft is saved. Meanwhile, the other screens leave this race out.")}
      </p>
    </section>
  );
}

export function Workshop(props: Props): JSX.Element {
  const { file, text } = props;
  const trial = useLiveWork((control) => tryScript({ file, text }, control), [text], typingDelay);
  const contender = trial.result?.contender ?? null;
  const count = armySize.value;
  const odds = useLiveWork(contender && ((control) => oddsOf(contender, count, control)), [contender, count]);
  // Leaving cancels the trial of the last keystrokes, which the other screens are waiting for.
  useEffect(() => () => void (scripts.value[file] !== written.value[file] && tryUnseen(file)), []);

  const diagnostics = [...(trial.result?.diagnostics ?? []), ...(odds.result?.diagnostics ?? [])];
  const own = useMemo(() => diagnostics.filter((one) => blames(one, file)), [trial.result, odds.result]);
  return (
    <div class="workbench race-workshop">
      <section class="card stack race-script">
        <FileActions {...props} />
        <Editor label={msg("The race's script, in Lua")} text={text} onChange={(typed) => edit(file, typed)}
          diagnostics={own} extensions={[luaColours, EditorView.lineWrapping]} />
        <Diagnostics list={diagnostics.filter((one) => !blames(one, file))} />
        <WorkStatus work={trial} />
      </section>
      <div class="stack">
        {contender && (
          <>
            <FactsCard race={contender.race} file={file} />
            <OddsCard work={odds} />
            <TraceCard contender={contender} />
            <BalanceCard contender={contender} />
          </>
        )}
        {trial.result && !contender && <NotWorking file={file} />}
      </div>
    </div>
  );
}
