import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { Icon } from "./icon";

function quoted(word: string): string {
  return /^[\p{L}\p{N}_.\x2f=,+:%-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that gives an answer, folded away under it. */
export function CommandLine({ words }: { words: string[] }): JSX.Element {
  const line = ["warcast", ...words.filter((word) => word !== "--json").map(quoted)].join(" ");
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(line);
      setCopied(line);
    } catch {
      // A page on plain HTTP has no clipboard, so the line is left selected for the user to copy.
      getSelection()?.selectAllChildren(code.current as Node);
    }
  };
  return (
    <details class="command-line" onToggle={() => setCopied("")}>
      <summary>{msg("The command line")}</summary>
      <div>
        <code ref={code}>{line}</code>
        <button class="quiet" aria-live="polite" onClick={() => void copy()}>
          <Icon name={copied === line ? "check" : "copy"} />{copied === line ? msg("Copied") : msg("Copy")}
        </button>
      </div>
    </details>
  );
}
