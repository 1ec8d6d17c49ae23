import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { Icon } from "../widgets/icon";
import { fightingText, nameOf, stackName, territoryName, traitsText } from "./names";
import { changePlan, plan, type Preset, type RulesInForce, type Territory } from "./plan";
import { Stepper } from "./stepper";

/** The usual dice that a territory may have of its own. It has one kind at most. */
const ownDice = ["d4", "d8", "d10", "d12", "d20"];

function toggled(traits: string[], trait: string): string[] {
  const rivals = ownDice.includes(trait) ? ownDice : [trait];
  const others = traits.filter((other) => !rivals.includes(other));
  return traits.includes(trait) ? others : [...others, trait];
}

function RemoveButton({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return <button class="quiet danger" aria-label={msg("Remove: {}", label)} onClick={onClick}>{msg("Remove")}</button>;
}

function StacksForm({ reserve }: { reserve: number }): JSX.Element {
  const stacks = [plan.value.attackers, ...(plan.value.laterStacks ?? [])];
  const change = ([attackers, ...laterStacks]: string[]): void => changePlan({ attackers, laterStacks });
  const note = (troops: string): string => {
    const fighters = reserve > 0 && /^\d+$/.test(troops) ? Number(troops) - reserve : 0;
    return Number.isSafeInteger(fighters) && fighters > 0 ? fightingText(fighters) : "";
  };
  return (
    <div class="risk-stacks">
      {stacks.map((troops, place) => (
        <Stepper label={stacks.length > 1 ? stackName(place) : msg("Attackers")} side="attack" value={troops}
          note={note(troops)} onChange={(typed) => change(stacks.with(place, typed))} />
      ))}
      <div class="row">
        <button class="quiet" onClick={() => change([...stacks, "4"])}>
          <Icon name="plus" />{msg("Another stack")}
        </button>
        {stacks.length > 1 && (
          <RemoveButton label={stackName(stacks.length - 1)} onClick={() => change(stacks.slice(0, -1))} />
        )}
      </div>
    </div>
  );
}

function TerritoryForm({ place, traits }: { place: number; traits: string[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { territories } = plan.value;
  const territory = territories[place];
  const label = territories.length > 1 ? territoryName(place) : msg("Defenders");
  const change = (changed: Partial<Territory>): void =>
    changePlan({ territories: territories.with(place, { ...territory, ...changed }) });
  // One territory can be worn down, and each that a chain passes through can keep a garrison.
  const isAlone = territories.length === 1;
  const aim = isAlone
    ? { key: "until" as const, side: "defence" as const, offer: msg("Only wear down"), label: msg("Wear down to") }
    : { key: "leave" as const, side: "attack" as const, offer: msg("Garrison"), label: msg("Garrison in {}", label) };
  const hasAim = isAlone || place < territories.length - 1;
  const amount = territory[aim.key];
  return (
    <div class="risk-territory">
      <Stepper label={label} side="defence" value={territory.defenders} note={traitsText(territory)}
        onChange={(defenders) => change({ defenders })} />
      <div class="row">
        <button class="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="castle" />{msg("Capital, bunker…")}
        </button>
        {hasAim && (
          <button class="quiet" aria-pressed={amount !== undefined}
            onClick={() => change({ [aim.key]: amount === undefined ? "2" : undefined })}>
            <Icon name="flag" />{aim.offer}
          </button>
        )}
        {!isAlone && (
          <RemoveButton label={label} onClick={() => changePlan({ territories: territories.toSpliced(place, 1) })} />
        )}
      </div>
      {hasAim && amount !== undefined && (
        <div class="risk-aim">
          <Stepper label={aim.label} side={aim.side} value={amount} note=""
            onChange={(typed) => change({ [aim.key]: typed })} />
        </div>
      )}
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

export function TroopsForm({ presets = [], rules }: { presets?: Preset[]; rules?: RulesInForce }): JSX.Element {
  const { territories } = plan.value;
  const traits = [...presets.filter(({ suffix }) => suffix).map(({ name }) => name), ...ownDice];
  return (
    <div class="risk-troops">
      <StacksForm reserve={rules?.reserve ?? 0} />
      {territories.map((_, place) => <TerritoryForm place={place} traits={traits} />)}
      <button class="risk-add"
        onClick={() => changePlan({ territories: [...territories, { defenders: "2", traits: [] }] })}>
        <Icon name="plus" />{msg("Then another territory")}
      </button>
    </div>
  );
}
