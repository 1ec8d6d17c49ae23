// What the player can do while the battle is undecided, or while its last real dice can still be mended.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { msg } from "../../report/page/language";
import { useWork } from "../engine/use_work";
import { stored } from "../shell/storage";
import { Icon } from "../widgets/icon";
import { WorkStatus } from "../widgets/status";
import {
  battle, type Battle, diceLine, type Hands, lines, refusalOf, rolledToTheEnd, type Standing, withLines,
} from "./battle";
import { DicePad } from "./dice_pad";

const realDice = stored("risk.realDice", false);

export function Moves({ fought, standing }: { fought: Battle; standing: Standing }): JSX.Element {
  const { next_wave: next, waves } = standing;
  const work = useWork<string | null>();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.querySelector<HTMLElement>(".risk-main")?.focus({ preventScroll: true }), [!next]);

  // A move counts only from the position on show: a second tap, or another tab, may have left it behind.
  const moveTo = (moved: Battle | null): void => {
    const { seed, typed, recorded } = battle.value ?? {};
    if (seed === fought.seed && typed?.length === fought.typed?.length && !recorded) {
      battle.value = moved;
    }
  };
  const type = (line: string): void => {
    work.clear();
    moveTo(withLines(fought, line));
  };
  const takeDice = (dice: Hands): void => void work.start(async (control) => {
    const moved = withLines(fought, diceLine(dice));
    const refusal = await refusalOf(moved, standing, control);
    if (refusal === null) {
      moveTo(moved);
    }
    return refusal;
  });
  const rollToTheEnd = (): void => void work.start(async (control) => {
    moveTo(await rolledToTheEnd(fought, standing, control));
    return null;
  });

  const undo = (
    <button aria-disabled={waves === 0} onClick={() => waves > 0 && type(lines.undo)}>
      <Icon name="undo" />{msg("Undo")}
    </button>
  );
  if (!next) {
    return (
      <div ref={holder} class="risk-moves">
        <button class="primary risk-main" onClick={() => type(lines.accept)}>{msg("Accept this ending")}</button>
        <div class="risk-buttons">{undo}</div>
      </div>
    );
  }
  return (
    <div ref={holder} class="risk-moves">
      <WorkStatus work={work} />
      {work.result && <p class="notice error" role="alert">{work.result}</p>}
      <div class="risk-buttons risk-tools">
        {fought.typed?.length === 0
          ? <button onClick={() => moveTo(null)}><Icon name="back" />{msg("Go back")}</button>
          : <button onClick={() => type(lines.retreat)}><Icon name="flag" />{msg("Retreat")}</button>}
        {undo}
        <button onClick={rollToTheEnd}><Icon name="end" />{msg("To the end")}</button>
        <button aria-pressed={realDice.value} onClick={() => (realDice.value = !realDice.value)}>
          <Icon name="risk" />{msg("Real dice")}
        </button>
      </div>
      {realDice.value
        ? <DicePad wanted={next} turn={fought.typed?.length} onDice={takeDice} />
        : <button class="primary risk-main" onClick={() => type(lines.roll)}>{msg("Roll the dice")}</button>}
    </div>
  );
}
