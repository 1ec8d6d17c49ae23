// For a march in which a race rolls: which roll this is, another one, and the odds over them all.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { figures } from "../../report/page/kit/figures";
import { decimal, msg, percent } from "../../report/page/language";
import { jsonOf, useAnswer } from "../engine/use_work";
import { scripts } from "../races/store";
import { CommandLine } from "../widgets/command_line";
import { Shared } from "../widgets/shared";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { draft, jobFor, seed } from "./draft";

interface MarchOdds {
  win: number;
  stalemate: number;
  expected_survivors: number;
  likeliest_failure: string | null;
  error: number;
  /** Of the chance of a victory, if the odds are sampled. */
  interval?: [low: number, high: number];
}

/** A sample proves nothing certain, so it is shown as its interval. */
function OddsFigures({ odds }: { odds: MarchOdds }): JSX.Element {
  const { win, stalemate, expected_survivors, likeliest_failure, error, interval } = odds;
  const victory = interval?.map((end) => percent(end, 2, true)).join("–") ?? percent(win, 2, error === 0);
  const list = [
    [msg("chance of victory"), victory],
    ...(stalemate > 0 ? [[msg("chance of stalemate"), percent(stalemate, 2, error === 0)]] : []),
    [msg("expected survivors"), decimal(expected_survivors, 2)],
    ...(likeliest_failure === null ? [] : [[msg("where it most often fails"), likeliest_failure]]),
  ];
  return (
    <>
      <Shared make={() => figures(list.map(([name, value]) => ({ name, value })))} inputs={[odds]} />
      <p class="hint">
        {interval
          ? msg("These odds are sampled, since exact ones would take too long. The range holds at 95% confidence.")
          : msg("These odds are exact.")}
      </p>
    </>
  );
}

function Odds(): JSX.Element {
  const job = jobFor("predict", "--odds");
  const work = useAnswer(job, [draft.value, scripts.value], 400);
  const odds = useMemo(() => jsonOf<MarchOdds>(work.result), [work.result]);
  return (
    <>
      <WorkStatus work={work} />
      {odds ? <OddsFigures odds={odds} /> : <Diagnostics list={work.result?.diagnostics} />}
      {odds && <CommandLine words={job.words} />}
    </>
  );
}

export function Luck({ rolledWith }: { rolledWith: string }): JSX.Element {
  const [weighing, setWeighing] = useState(false);
  return (
    <section class="notice warning stack rolls">
      <div class="row">
        <p>{msg("Dice were rolled, so this is one result of many. Its seed, {}, stays while you type.", rolledWith)}</p>
        <button onClick={() => (seed.value = String(crypto.getRandomValues(new Uint32Array(1))[0]))}>
          {msg("Roll again")}
        </button>
        <button aria-expanded={weighing} onClick={() => setWeighing(!weighing)}>{msg("The exact odds")}</button>
      </div>
      {weighing && <Odds />}
    </section>
  );
}
