import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { grouped, msg } from "../../report/page/language";

export function ArmySizes({ chosen }: { chosen: Signal<number> }): JSX.Element {
  return (
    <div class="row" role="group" aria-label={msg("Warriors a side")}>
      <span class="hint" aria-hidden="true">{msg("Warriors a side")}</span>
      <div class="segmented">
        {[1, 10, 100, 1000].map((count) => (
          <button aria-pressed={count === chosen.value} onClick={() => (chosen.value = count)}>{grouped(count)}</button>
        ))}
      </div>
    </div>
  );
}
