import type { JSX } from "preact";

export function CampaignScreen(): JSX.Element {
  return <h1>Campaign</h1>;
}
