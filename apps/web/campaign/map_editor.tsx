// The card in which a map is typed, opened, saved and shared.
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import type { Diagnostic } from "../engine/job";
import { Confirm } from "../widgets/dialog";
import { Editor } from "../widgets/editor";
import { download, OpenButton } from "../widgets/files";
import { mapColours } from "./colours";
import { type Draft, draft, editDraft, fitsStorage, justReplaced, replaceDraft, setAside } from "./draft";
import { examples } from "./examples";
import { FormatGuide } from "./guide";
import { Share } from "./share";

interface Props {
  diagnostics: Diagnostic[];
  onFiles: (files: File[]) => void;
}

/** Its value is the example on show, so that the arrow keys step from one to the next. */
function ExamplePicker(): JSX.Element {
  const shown = examples.findIndex(({ text }) => text === draft.value.text);
  return (
    <select aria-label={msg("Examples")} value={shown}
      onChange={(event) => replaceDraft({ ...draft.value, ...examples[Number(event.currentTarget.value)] })}>
      <option value={-1} disabled>{msg("Examples")}</option>
      {examples.map(({ title }, place) => <option value={place}>{title()}</option>)}
    </select>
  );
}

function Undo({ old }: { old: Draft }): JSX.Element {
  return (
    <p class="notice note row" role="status">
      <span>
        {fitsStorage(old)
          ? msg("Your map {} was set aside.", old.name)
          : msg("Your map {} was closed. It is too large to set aside.", old.name)}
      </span>
      <button class="link" onClick={() => replaceDraft(old)}>{msg("Undo")}</button>
      <button class="link" onClick={() => (justReplaced.value = null)}>{msg("Dismiss")}</button>
    </p>
  );
}

function SetAside(): JSX.Element {
  const [doomed, setDoomed] = useState<Draft | null>(null);
  const discard = (): void => {
    setAside.value = setAside.value.filter((map) => map !== doomed);
    justReplaced.value = null;
  };
  return (
    <details class="set-aside">
      <summary>{msg("Maps set aside")}<span class="badge">{setAside.value.length}</span></summary>
      <ul>
        {setAside.value.map((map) => (
          <li>
            <b>{map.name}</b>
            <pre class="hint">{map.text.slice(0, 200).split("\n", 3).join("\n")}</pre>
            <div class="row">
              <button onClick={() => replaceDraft(map)}>{msg("Bring it back")}</button>
              <button class="quiet danger" onClick={() => setDoomed(map)}>{msg("Discard")}</button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && <Confirm title={msg("Discard {} for good?", doomed.name)} action={msg("Discard")} onConfirm={discard}
        onClose={() => setDoomed(null)} />}
    </details>
  );
}

export function MapEditor({ diagnostics, onFiles }: Props): JSX.Element {
  const { name, text } = draft.value;
  const [sharing, setSharing] = useState(false);
  return (
    <section class="card stack map-editor">
      <header>
        <div><h2>{msg("Your map")}</h2><p class="hint">{name}</p></div>
        <ExamplePicker />
      </header>
      {justReplaced.value && <Undo old={justReplaced.value} />}
      <Editor label={msg("The map's text")} text={text} diagnostics={diagnostics}
        extensions={[mapColours, EditorView.lineWrapping]} onChange={(typed) => editDraft({ text: typed })} />
      {!fitsStorage(draft.value) && (
        <p class="notice warning" role="status">
          {msg("This map is too large for the browser to keep. Download it before you close or reload the page.")}
        </p>
      )}
      <div class="actions">
        <OpenButton onFiles={onFiles}>{msg("Open")}</OpenButton>
        <button onClick={() => download(name, text, "text/plain")}>{msg("Download")}</button>
        <button aria-expanded={sharing} onClick={() => setSharing(!sharing)}>{msg("Share")}</button>
      </div>
      {sharing && <Share />}
      <div class="folds">
        <FormatGuide />
        {setAside.value.length > 0 && <SetAside />}
      </div>
    </section>
  );
}
