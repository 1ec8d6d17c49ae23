// Who attacks and who defends. A name that was used once is then a tap away.
import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import { stored } from "../shell/storage";
import { flagWords } from "./plan";

const sides = ["attacker", "defender"] as const;
type Side = (typeof sides)[number];

/** As many as sit at a board. */
const mostRecent = 6;

export const players = stored<Record<Side, string>>("risk.players", { attacker: "", defender: "" });
const recentNames = stored<string[]>("risk.recentNames", []);

export function playerWords(): string[] {
  return sides.flatMap((side) => (players.value[side].trim() ? flagWords([`--${side}`, players.value[side]]) : []));
}

/** The names keep their order, so that each stays where the thumb last found it. */
export function rememberPlayers(): void {
  const names = sides.map((side) => players.value[side].trim()).filter(Boolean);
  recentNames.value = [...new Set([...recentNames.value, ...names])].slice(-mostRecent);
}

/** Choosing the other side's player makes the two change sides. */
function choose(side: Side, name: string): void {
  const { attacker, defender } = players.value;
  const opponent = side === "attacker" ? defender : attacker;
  players.value =
    name === opponent.trim() ? { attacker: defender, defender: attacker } : { ...players.value, [side]: name };
}

function PlayerField({ side, label }: { side: Side; label: string }): JSX.Element {
  const name = players.value[side];
  return (
    <div class="stack">
      <label class="field">
        {label}
        <input value={name} autocomplete="off"
          onInput={(event) => (players.value = { ...players.value, [side]: event.currentTarget.value })} />
      </label>
      {recentNames.value.length > 0 && (
        <div class="row" role="group" aria-label={label}>
          {recentNames.value.map((recent) => (
            <button class="chip" aria-pressed={recent === name.trim()} onClick={() => choose(side, recent)}>
              {recent}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function PlayersForm(): JSX.Element {
  return (
    <section class="card risk-players">
      <h2>{msg("Players")}</h2>
      <PlayerField side="attacker" label={msg("Who attacks")} />
      <PlayerField side="defender" label={msg("Who defends")} />
    </section>
  );
}
