import type { JSX } from "preact";
import classic from "../../../docs/examples/reconquest.txt";
import { grouped, msg } from "../../report/page/language";
import { replaceDraft } from "../campaign/draft";
import { screen } from "../shell/screens";
import type { Race } from "./trial";

/** The classic exercise, without its comment, and with this race as our army. */
function mapFor(race: string): string {
  return classic.replace(/^#.*\n/gm, "").replace("Wrives", () => race);
}

export function FactsCard({ race, file }: { race: Race; file: string }): JSX.Element {
  const march = (): void => {
    replaceDraft({ name: file.replace(/lua$/, "txt"), text: mapFor(race.name), flags: [] });
    screen.value = "campaign";
  };
  return (
    <section class="card stack">
      <div class="row race-heading">
        <div>
          <h2 class="race-title">{race.name}</h2>
          <p class="hint">{msg("Weapon: {}", race.weapon)}</p>
        </div>
        <button class="primary" onClick={march}>{msg("Use it in a map")}</button>
      </div>
      <dl class="figures race-facts">
        <div><dt>{msg("Health")}</dt><dd>{grouped(race.health)}</dd></div>
        <div><dt>{msg("Damage")}</dt><dd>{grouped(race.damage)}</dd></div>
        <div><dt>{msg("Range, in metres")}</dt><dd>{grouped(race.min_range)}–{grouped(race.max_range)}</dd></div>
        {race.settings.map(({ name, value, help }) => <div title={help}><dt>{name}</dt><dd>{value}</dd></div>)}
      </dl>
    </section>
  );
}
