// A text editor that shows faults on their lines.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type * as engine from "../engine/job";

interface Props {
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** Those of their faults that have a line are marked. */
  diagnostics: engine.Diagnostic[] | undefined;
  /** Such as a language's colours. */
  extensions?: Extension;
}

function marks(view: EditorView, diagnostics: engine.Diagnostic[]): Diagnostic[] {
  const { doc } = view.state;
  return diagnostics.flatMap(({ level, faults }) =>
    faults.filter(({ line }) => line >= 1 && line <= doc.lines).map(({ line, cause, mend }): Diagnostic => ({
      from: doc.line(line).from,
      to: doc.line(line).to,
      severity: level === "error" ? "error" : "warning",
      message: `${cause}\n${mend}`.trim(),
    })));
}

export function Editor({ label, text, onChange, diagnostics, extensions = [] }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const listener = useRef(onChange);
  listener.current = onChange;

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: holder.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(), lintGutter(), history(), keymap.of([...defaultKeymap, ...historyKeymap]), extensions,
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of((update) => update.docChanged && listener.current(update.state.doc.toString())),
      ],
    });
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== text) {
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    }
  }, [text]);
  useLayoutEffect(() => {
    view.current?.dispatch(setDiagnostics(view.current.state, marks(view.current, diagnostics ?? [])));
  }, [diagnostics]);
  return <div ref={holder} class="editor" />;
}
