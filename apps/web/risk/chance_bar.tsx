import type { JSX } from "preact";

/** It repeats a figure that stands beside it, so a screen reader skips it. */
export function ChanceBar({ chance }: { chance: number }): JSX.Element {
  return <div class="risk-bar" aria-hidden="true"><i style={{ width: `${100 * chance}%` }} /></div>;
}
