import "./races.css";

import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import type { Control } from "../engine/client";
import { useWork } from "../engine/use_work";
import { stored } from "../shell/storage";
import { textOf } from "../widgets/file_text";
import { DropZone } from "../widgets/files";
import { WorkStatus } from "../widgets/status";
import { MatchupGrid } from "./grid";
import { edit, freeFileName, written } from "./store";
import { tryUnseen } from "./trial";
import { Welcome } from "./welcome";
import { Workshop } from "./workshop";

/** The file on show. With any other name, the screen offers a new race. */
const chosen = stored("race", "");

/** It never replaces a script. One that is already there, word for word, is only shown. */
function addScript(name: string, text: string): void {
  const file = Object.keys(written.value).find((known) => written.value[known] === text) ?? freeFileName(name);
  edit(file, text);
  chosen.value = file;
}

/** Gives a sentence for each file that is not text. */
async function openScripts(files: File[], control: Control): Promise<string[]> {
  const refusals: string[] = [];
  for (const file of files) {
    const read = await textOf(file, "script", control);
    if ("refusal" in read) {
      refusals.push(read.refusal);
    } else {
      addScript(file.name, read.text);
      void tryUnseen(chosen.value);
    }
  }
  return refusals;
}

export function RacesScreen(): JSX.Element {
  const opening = useWork<string[]>();
  const open = (dropped: File[]): void => void opening.start((control) => openScripts(dropped, control));
  const files = Object.keys(written.value).sort((a, b) => a.localeCompare(b));
  const shown = files.find((file) => file === chosen.value);
  const choose = (file: string): void => {
    opening.clear();
    chosen.value = file;
  };
  return (
    <DropZone onFiles={open}>
      <div class="stack">
        <div class="row race-heading">
          <h1>{msg("Races")}</h1>
          {files.length > 0 && (
            <div class="row" role="group" aria-label={msg("Your races")}>
              {files.map((file) => (
                <button key={file} class="chip" aria-pressed={file === shown} onClick={() => choose(file)}>
                  {file.replace(/\.lua$/, "")}
                </button>
              ))}
              <button class="chip" aria-pressed={!shown} onClick={() => choose("")}>
                <span aria-hidden="true">+</span>{msg("New race")}
              </button>
            </div>
          )}
        </div>
        <WorkStatus work={opening} />
        {opening.result?.map((refusal) => <p class="notice error" role="alert">{refusal}</p>)}
        {shown
          ? <Workshop key={shown} file={shown} text={written.value[shown]} onScript={addScript} />
          : <Welcome onScript={addScript} onFiles={open} />}
        <MatchupGrid />
      </div>
    </DropZone>
  );
}
