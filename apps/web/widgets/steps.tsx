import "./steps.css";

import type { JSX } from "preact";

export function Steps({ steps }: { steps: string[] }): JSX.Element {
  return <ol class="numbered-steps">{steps.map((step) => <li>{step}</li>)}</ol>;
}
