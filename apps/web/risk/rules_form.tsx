// The presets and the flags, made from the game's own tables.
import type { JSX } from "preact";
import { grouped, msg, plural } from "../../report/page/language";
import { nameOf } from "./names";
import { changePlan, type Flag, plan, type Preset, type RulesInForce } from "./plan";

function setFlag(name: string, value: string | null): void {
  const flags = { ...plan.value.flags };
  if (value === null) {
    delete flags[name];
  } else {
    flags[name] = value;
  }
  changePlan({ flags });
}

/** What is left empty shows the value that the preset gives it. */
function FlagControl({ flag: { name, value }, rules }: { flag: Flag; rules?: RulesInForce }): JSX.Element {
  const typed: string | undefined = plan.value.flags[name];
  const inForce = rules?.[name.slice(2).replaceAll("-", "_")];
  const take = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    setFlag(name, currentTarget.value || null);
  if (value === "") {
    const ofPreset = typed === undefined && inForce === true;
    return (
      <input type="checkbox" checked={typed !== undefined || ofPreset} aria-disabled={ofPreset}
        onClick={(event) => ofPreset && event.preventDefault()}
        onChange={(event) => setFlag(name, event.currentTarget.checked ? "" : null)} />
    );
  }
  if (value === "SIDE") {
    return (
      <select value={typed ?? rules?.ties} onChange={take}>
        <option value="defender">{msg("Defender")}</option>
        <option value="attacker">{msg("Attacker")}</option>
      </select>
    );
  }
  return (
    <input value={typed ?? ""} placeholder={typeof inForce === "number" ? String(inForce) : "–"} autocomplete="off"
      onInput={take} />
  );
}

function rulesText({ attack_dice: attack, defence_dice: defence, ties, reserve }: RulesInForce): string {
  return [
    plural("{} die against {}.", "{} dice against {}.", attack, grouped(defence)),
    ties === "attacker" ? msg("The attacker wins ties.") : msg("The defender wins ties."),
    reserve > 0 ? plural("{} attacker stays behind.", "{} attackers stay behind.", reserve) : "",
  ].join(" ");
}

interface Props {
  presets: Preset[];
  flags: Flag[];
  rules?: RulesInForce;
}

export function RulesForm({ presets, flags, rules }: Props): JSX.Element {
  const changes = Object.keys(plan.value.flags).length;
  const groups = [...new Set(flags.map(({ group }) => group))];
  return (
    <section class="card risk-rules">
      <label class="risk-heading">
        <h2>{msg("Rules")}</h2>
        <select value={plan.value.preset} onChange={(event) => changePlan({ preset: event.currentTarget.value })}>
          {presets.map(({ name }) => <option value={name}>{nameOf(name)}</option>)}
        </select>
      </label>
      {rules && <p class="hint">{rulesText(rules)}</p>}
      <details>
        <summary>
          {msg("House rules")}
          {changes > 0 && <span class="badge doubtful">{plural("{} change", "{} changes", changes)}</span>}
        </summary>
        {groups.map((group) => (
          <div>
            {group && <h3>{group}</h3>}
            {flags.filter((flag) => flag.group === group).map((flag) => (
              <label class="risk-flag">
                <span>{flag.help} <code class="hint">{flag.name}</code></span>
                <FlagControl flag={flag} rules={rules} />
              </label>
            ))}
          </div>
        ))}
        <button disabled={changes === 0} onClick={() => changePlan({ flags: {} })}>
          {msg("Clear the house rules")}
        </button>
      </details>
    </section>
  );
}
