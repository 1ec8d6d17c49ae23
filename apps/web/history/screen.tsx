import type { JSX } from "preact";

export function HistoryScreen(): JSX.Element {
  return <h1>History</h1>;
}
