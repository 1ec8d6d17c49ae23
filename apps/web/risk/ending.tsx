// Records a battle that is over, and leads on from it.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { msg, plural } from "../../report/page/language";
import { useLiveWork } from "../engine/use_work";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { battle, type Battle, newBattle, record, type Standing } from "./battle";

/** The stack that takes a territory marches on alone. While the territory holds, the next stack may try. */
function sequelOf(fought: Battle, standing: Standing): (Partial<Battle> & { attackers: string }) | null {
  const { territories, place, laterStacks: [stack, ...laterStacks] = [] } = fought;
  if (standing.winner === "attacker") {
    return standing.next_attackers && place + 1 < territories.length
      ? { attackers: String(standing.next_attackers), laterStacks: [], place: place + 1 }
      : null;
  }
  const weakened = { ...territories[place], defenders: String(standing.defenders) };
  return stack && standing.broken_off_by !== "until"
    ? { attackers: stack, laterStacks, territories: territories.with(place, weakened) }
    : null;
}

/** The last line is no button, so that one tap too many on "Roll" does not sweep the result away. */
export function Ending({ fought, standing }: { fought: Battle; standing: Standing }): JSX.Element {
  const work = useLiveWork(fought.recorded ? null : () => record(fought), [fought.recorded]);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.focus({ preventScroll: true }), []);

  const waiting = !fought.recorded && (work.state === "idle" || work.state === "busy");
  const won = standing.winner === "attacker";
  const sequel = sequelOf(fought, standing);
  const goOn = (): void => {
    battle.value = newBattle({ ...fought, ...sequel, typed: standing.rules.balanced ? null : [] });
  };
  return (
    <div ref={holder} class="risk-moves risk-ending" tabIndex={-1}>
      {won && !sequel && fought.place + 1 < fought.territories.length && (
        <p class="notice note">{msg("Too few troops are left to attack the next territory.")}</p>
      )}
      {sequel && (
        <button class="primary risk-main" disabled={waiting} onClick={goOn}>
          {won ? msg("Next territory") : msg("Next stack")}
          <span>{plural("{} attacker", "{} attackers", Number(sequel.attackers.replaceAll(",", "")))}</span>
        </button>
      )}
      <button class={sequel ? undefined : "primary risk-main"} disabled={waiting} onClick={() => (battle.value = null)}>
        {msg("Plan another battle")}
      </button>
      <Diagnostics list={work.result?.diagnostics} />
      <WorkStatus work={work} />
      <p class="hint" role="status">{fought.recorded && msg("This battle is in your history.")}</p>
    </div>
  );
}
