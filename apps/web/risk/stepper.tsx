import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { msg } from "../../report/page/language";
import { Icon } from "../widgets/icon";

interface Props {
  label: string;
  side: "attack" | "defence";
  value: string;
  note: string;
  onChange: (value: string) => void;
}

/** A number of troops. The buttons and the arrow keys change the last number typed. */
export function Stepper({ label, side, value, note, onChange }: Props): JSX.Element {
  const id = useId();
  const step = (by: bigint): void => onChange((value.trim() || "0").replace(/\d+$/, (digits) => {
    const troops = BigInt(digits) + by;
    return String(troops < 1n ? 1n : troops);
  }));
  const stepByKey = (event: KeyboardEvent): void => {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      step(event.key === "ArrowUp" ? 1n : -1n);
    }
  };
  return (
    <div class={`risk-stepper risk-${side}`}>
      <div>
        <label for={id}>{label}</label>
        <p class="hint">{note}</p>
      </div>
      <button aria-label={msg("{}: one fewer", label)} onClick={() => step(-1n)}><Icon name="minus" /></button>
      <input id={id} class={value.length > 3 ? "long" : undefined} inputMode="numeric" autocomplete="off" value={value}
        onFocus={(event) => event.currentTarget.select()} onKeyDown={stepByKey}
        onInput={(event) => onChange(event.currentTarget.value)} />
      <button aria-label={msg("{}: one more", label)} onClick={() => step(1n)}><Icon name="plus" /></button>
    </div>
  );
}
