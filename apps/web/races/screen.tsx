import type { JSX } from "preact";

export function RacesScreen(): JSX.Element {
  return <h1>Races</h1>;
}
