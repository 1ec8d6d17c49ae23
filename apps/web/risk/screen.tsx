import type { JSX } from "preact";

export function RiskScreen(): JSX.Element {
  return <h1>Risk</h1>;
}
