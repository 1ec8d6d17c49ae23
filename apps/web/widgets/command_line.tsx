import type { JSX } from "preact";
import { msg } from "../../report/page/language";

function quoted(word: string): string {
  return /^[\p{L}\p{N}_./=,+:%-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that gives an answer, folded away under it. */
export function CommandLine({ words }: { words: string[] }): JSX.Element {
  const line = ["warcast", ...words.filter((word) => word !== "--json").map(quoted)].join(" ");
  return (
    <details class="command-line">
      <summary>{msg("The command line")}</summary>
      <code>{line}</code>
    </details>
  );
}
