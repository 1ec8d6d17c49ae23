// Records a battle that is over, and leads on from it.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { msg, plural } from "../../report/page/language";
import { useLiveWork } from "../engine/use_work";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { battle, type Battle, newBattle, record, type Standing } from "./battle";

/** The last line is no button, so that one tap too many on "Roll" does not sweep the result away. */
export function Ending({ fought, standing }: { fought: Battle; standing: Standing }): JSX.Element {
  const work = useLiveWork(fought.recorded ? null : () => record(fought), [fought.recorded]);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.focus({ preventScroll: true }), []);

  const waiting = !fought.recorded && (work.state === "idle" || work.state === "busy");
  const place = fought.place + 1;
  const chainGoesOn = standing.winner === "attacker" && place < fought.territories.length;
  const army = chainGoesOn ? standing.next_attackers : undefined;
  const marchOn = (): void => {
    battle.value = newBattle({ ...fought, attackers: String(army), place, typed: standing.rules.balanced ? null : [] });
  };
  return (
    <div ref={holder} class="risk-moves risk-ending" tabIndex={-1}>
      {chainGoesOn && !army && (
        <p class="notice note">{msg("Too few troops are left to attack the next territory.")}</p>
      )}
      {army && (
        <button class="primary risk-main" disabled={waiting} onClick={marchOn}>
          {msg("Next territory")}<span>{plural("{} attacker", "{} attackers", army)}</span>
        </button>
      )}
      <button class={army ? undefined : "primary risk-main"} disabled={waiting} onClick={() => (battle.value = null)}>
        {msg("Plan another battle")}
      </button>
      <Diagnostics list={work.result?.diagnostics} />
      <WorkStatus work={work} />
      <p class="hint" role="status">{fought.recorded && msg("This battle is in your history.")}</p>
    </div>
  );
}
