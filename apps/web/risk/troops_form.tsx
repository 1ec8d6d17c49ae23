import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { Icon } from "../widgets/icon";
import { fightingText, nameOf, territoryName, traitsText } from "./names";
import { changePlan, plan, type RulesInForce, type RuleTables, type Territory } from "./plan";
import { Stepper } from "./stepper";

/** The usual dice that a territory may have of its own. It has one kind at most. */
const ownDice = ["d4", "d8", "d10", "d12", "d20"];

function toggled(traits: string[], trait: string): string[] {
  const rivals = ownDice.includes(trait) ? ownDice : [trait];
  const others = traits.filter((other) => !rivals.includes(other));
  return traits.includes(trait) ? others : [...others, trait];
}

function TerritoryForm({ place, traits }: { place: number; traits: string[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { territories } = plan.value;
  const territory = territories[place];
  const label = territories.length > 1 ? territoryName(place) : msg("Defenders");
  const change = (changed: Partial<Territory>): void =>
    changePlan({ territories: territories.with(place, { ...territory, ...changed }) });
  return (
    <div class="risk-territory">
      <Stepper label={label} side="defence" value={territory.defenders} note={traitsText(territory)}
        onChange={(defenders) => change({ defenders })} />
      <div class="row">
        <button class="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="castle" />{msg("Capital, bunker…")}
        </button>
        {territories.length > 1 && (
          <button class="quiet danger" aria-label={msg("Remove: {}", label)}
            onClick={() => changePlan({ territories: territories.toSpliced(place, 1) })}>
            {msg("Remove")}
          </button>
        )}
      </div>
      {open && (
        <div class="row" role="group" aria-label={msg("{}: its own defence", label)}>
          {traits.map((trait) => (
            <button class="chip" aria-pressed={territory.traits.includes(trait)}
              onClick={() => change({ traits: toggled(territory.traits, trait) })}>
              {nameOf(trait)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function TroopsForm({ tables, rules }: { tables: RuleTables | null; rules?: RulesInForce }): JSX.Element {
  const { attackers, territories } = plan.value;
  const presets = tables?.presets.filter(({ isTrait }) => isTrait).map(({ name }) => name) ?? [];
  const fighters = rules?.reserve && /^\d+$/.test(attackers) ? Number(attackers) - rules.reserve : 0;
  return (
    <div class="risk-troops">
      <Stepper label={msg("Attackers")} side="attack" value={attackers}
        note={Number.isSafeInteger(fighters) && fighters > 0 ? fightingText(fighters) : ""}
        onChange={(typed) => changePlan({ attackers: typed })} />
      {territories.map((_, place) => <TerritoryForm place={place} traits={[...presets, ...ownDice]} />)}
      <button class="risk-add"
        onClick={() => changePlan({ territories: [...territories, { defenders: "2", traits: [] }] })}>
        <Icon name="plus" />{msg("Then another territory")}
      </button>
    </div>
  );
}
