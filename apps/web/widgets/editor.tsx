// A text editor that shows faults on their lines, and lists them under it with their mends.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped, msg } from "../../report/page/language";
import type * as engine from "../engine/job";
import "./editor.css";

interface Props {
  label: string;
  text: string;
  /** It is told of what the user does, and not of a new `text`. */
  onChange: (text: string) => void;
  /** Their faults are marked and listed. A diagnostic without faults is left to the caller. */
  diagnostics: engine.Diagnostic[] | undefined;
  /** Such as a language's colours. */
  extensions?: Extension;
}

type Finding = engine.Fault & { severity: "error" | "warning" };

const mostListed = 20;
const fromOutside = Annotation.define<boolean>();

function findingsIn(diagnostics: engine.Diagnostic[]): Finding[] {
  return diagnostics.flatMap(({ level, faults }) =>
    faults.map((fault): Finding => ({ ...fault, severity: level === "error" ? "error" : "warning" })));
}

function marks({ state: { doc } }: EditorView, findings: Finding[]): Diagnostic[] {
  return findings.filter(({ line }) => line >= 1 && line <= doc.lines).map(({ line, cause, mend, severity }) =>
    ({ from: doc.line(line).from, to: doc.line(line).to, severity, message: `${cause}\n${mend}`.trim() }));
}

function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
  view.focus();
}

function FaultList({ findings, onLine }: { findings: Finding[]; onLine: (line: number) => void }): JSX.Element {
  return (
    <ul class="faults" aria-live="polite">
      {findings.slice(0, mostListed).map(({ line, cause, mend, severity }) => (
        <li class={`notice ${severity}`}>
          <b>{severity === "error" ? msg("Fault") : msg("Warning")}</b>
          {line > 0 &&
            <button type="button" class="link" onClick={() => onLine(line)}>{msg("line {}", String(line))}</button>}
          <p>{cause}</p>
          {mend !== "" && <p class="mend">{mend}</p>}
        </li>
      ))}
      {findings.length > mostListed &&
        <li class="hint">{msg("And {} more.", grouped(findings.length - mostListed))}</li>}
    </ul>
  );
}

export function Editor({ label, text, onChange, diagnostics, extensions = [] }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const shown = useRef(text);
  const listener = useRef(onChange);
  listener.current = onChange;
  const findings = findingsIn(diagnostics ?? []);

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: holder.current ?? undefined,
      doc: text,
      extensions: [
        lintGutter(), lineNumbers(), history(), keymap.of([...defaultKeymap, ...historyKeymap]), extensions,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((change) => change.annotation(fromOutside))) {
            listener.current((shown.current = state.doc.toString()));
          }
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    if (view.current && shown.current !== text) {
      shown.current = text;
      view.current.dispatch({
        changes: { from: 0, to: view.current.state.doc.length, insert: text },
        // Otherwise Ctrl-Z would put another file's text under this one's name.
        annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
      });
    }
  }, [text]);
  useLayoutEffect(() => {
    view.current?.dispatch(setDiagnostics(view.current.state, marks(view.current, findings)));
  }, [diagnostics]);
  return (
    <div class="editor">
      <div ref={holder} />
      <FaultList findings={findings} onLine={(line) => view.current && goToLine(view.current, line)} />
    </div>
  );
}
