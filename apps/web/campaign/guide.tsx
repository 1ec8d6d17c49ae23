import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import { useRuleTables } from "./rules";

export function FormatGuide(): JSX.Element {
  const races = useRuleTables().result?.races.map(({ name }) => name) ?? [];
  const lines = [
    [msg("1 100 Wrives own"), msg("A village: its id, inhabitants, race and side (own, ally or enemy).")],
    [msg("2 40 Nortaichian + 10 Wrives enemy"),
      msg("A mixed village: its squads, joined by + and listed front first.")],
    ["1 -> 4", msg("The mission: from a village of ours, whose inhabitants are the army, to the destination.")],
    ["1 2 10", msg("A road: its two villages, and its cost in days.")],
    ["# …", msg("A comment, to the end of its line.")],
  ];
  return (
    <details class="guide">
      <summary>{msg("How to write a map")}</summary>
      <dl>{lines.map(([line, meaning]) => <div><dt><code>{line}</code></dt><dd>{meaning}</dd></div>)}</dl>
      <p class="hint">
        {msg("Lines may come in any order. An id may be a name, in quotes if it has spaces.")}{" "}
        {races.length > 0 && msg("The races are {}.", races.join(", "))}
      </p>
    </details>
  );
}
