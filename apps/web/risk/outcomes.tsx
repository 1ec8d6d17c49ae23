// How a battle may end, as columns from the attacker's best result to the worst.
import type { JSX } from "preact";
import { grouped, msg } from "../../report/page/language";
import { chanceText } from "./names";

export interface Outcome {
  attackers: number;
  defenders: number;
  probability: number;
}

interface Column {
  label: string;
  chance: number;
}

const mostColumns = 28;
const mostLabels = 14;

/** Results that are this much rarer than the likeliest would have no height. */
const faintest = 0.005;

/** Puts `width` results in each column, and names it after the first. */
function columnsOf(outcomes: Outcome[], side: "attackers" | "defenders", width: number): Column[] {
  return Array.from({ length: Math.ceil(outcomes.length / width) }, (_, place) => {
    const held = outcomes.slice(place * width, (place + 1) * width);
    return { label: grouped(held[0][side]), chance: held.reduce((sum, { probability }) => sum + probability, 0) };
  });
}

export function OutcomesChart({ outcomes }: { outcomes: Outcome[] }): JSX.Element | null {
  const decided = outcomes.filter(({ attackers, defenders }) => attackers === 0 || defenders === 0);
  const likeliest = decided.reduce((most, { probability }) => Math.max(most, probability), 0);
  const shown = decided.filter(({ probability }) => probability >= faintest * likeliest);
  const width = Math.ceil(shown.length / mostColumns);
  const sides = [
    { side: "attack", title: msg("You win, with this many left"), left: "attackers" as const },
    { side: "defence", title: msg("You lose, and this many remain"), left: "defenders" as const },
  ].map((one) => ({ ...one, columns: columnsOf(shown.filter((end) => end[one.left] > 0), one.left, width || 1) }))
    .filter(({ columns }) => columns.length > 0);
  const all = sides.flatMap(({ columns }) => columns);
  const tallest = Math.max(...all.map(({ chance }) => chance));
  const longest = Math.max(2, ...all.map(({ label }) => label.length));
  const labelEvery = Math.ceil((all.length * longest) / (2 * mostLabels));
  return all.length === 0 ? null : (
    <figure class="risk-outcomes">
      <div>
        {sides.map(({ side, title, columns }) => (
          <ol class={`risk-${side}`} style={{ flexGrow: columns.length }} aria-label={title}>
            {columns.map(({ label, chance }, place) => (
              <li title={`${label}: ${chanceText(chance)}`}>
                <i style={{ height: `${(100 * chance) / tallest}%` }} />
                <span aria-hidden="true">{place % labelEvery === labelEvery >> 1 && label}</span>
                <span class="visually-hidden">{label}: {chanceText(chance)}</span>
              </li>
            ))}
          </ol>
        ))}
      </div>
      <figcaption class="hint">
        {sides.map(({ side, title }) => <span class={`risk-${side}`}>{title}</span>)}
      </figcaption>
    </figure>
  );
}
