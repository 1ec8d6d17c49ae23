// A verdict, and the ways to go on from it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { battlePlayer } from "../../report/page/battle/battles";
import { card, html, leftOut } from "../../report/page/kit/dom";
import { msg } from "../../report/page/language";
import { mapCard } from "../../report/page/map/map";
import { itineraryCard, strengthCard } from "../../report/page/map/march";
import { planCards } from "../../report/page/plan/plan";
import { verdict } from "../../report/page/verdict";
import { useLiveWork, useWork } from "../engine/use_work";
import { scripts } from "../races/store";
import { CommandLine } from "../widgets/command_line";
import { Shared } from "../widgets/shared";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { draft, runFor, seed, wordsFor } from "./draft";
import { Explain } from "./explain";
import { Luck } from "./luck";
import { type Recorded, recordOnce } from "./record";

type View = "map" | "battles" | "plan" | "explain";

function drawing({ map, march, mapNote = "" }: RunReport): Node {
  return map ? mapCard(map, march) : card("wide", msg("The drawing"), leftOut(mapNote));
}

function battleCards({ battles, march }: RunReport): HTMLElement {
  const player = battles && battles.list.length > 0 ? battlePlayer(battles) : undefined;
  const marched = march !== undefined && march.visits.length > 1;
  return html("div", { class: "stack" },
    player?.element ?? html("p", { class: "card" }, msg("The army fights no battle on this map.")),
    marched && itineraryCard(march, player?.battleOpeners ?? new Map()),
    marched && strengthCard(march));
}

function keptWords({ run }: RunReport): string {
  return msg("Kept in the history as run {}.", String(run));
}

function Plan(): JSX.Element {
  const work = useLiveWork((control) => recordOnce(runFor("plan"), control), []);
  const report = work.result?.report;
  return (
    <div class="stack">
      <WorkStatus work={work} />
      {report ? (
        <>
          <Shared inputs={[report]} make={() =>
            html("div", { class: "stack" }, html("h2", {}, report.headline), planCards(report), drawing(report))} />
          <p class="hint">{keptWords(report)}</p>
          <CommandLine words={wordsFor("plan", report)} />
        </>
      ) : <Diagnostics list={work.result?.diagnostics} />}
    </div>
  );
}

/** Only a click records a run: an edit leaves the plan for the map, and makes the run one that is not kept. */
export function CampaignAnswer({ report }: { report: RunReport }): JSX.Element {
  const [view, setView] = useState<View>("map");
  const keeping = useWork<Recorded>();
  useEffect(() => {
    keeping.clear();
    setView((shown) => (shown === "plan" ? "map" : shown));
  }, [draft.value, scripts.value, seed.value]);

  const keep = (): void => void keeping.start((control) => recordOnce(runFor("predict"), control));
  const show = (next: View): void => {
    setView(next);
    if (next === "battles") {
      keep();
    }
  };
  const views: [View, string][] = [["map", msg("The map")], ["battles", msg("Blow by blow")],
    ["plan", msg("The cheapest win")], ["explain", msg("My program differs")]];
  // The report's own finding on the dice points to a flag, so Luck says it instead.
  const rolled = report.seed !== "";
  const kept = keeping.result?.report;
  return (
    <>
      <Shared make={() => verdict(rolled ? { ...report, findings: [] } : report, { recorded: false })}
        inputs={[report]} />
      {rolled && <Luck rolledWith={report.seed} />}
      <div class="segmented views" role="group" aria-label={msg("Go on from the verdict")}>
        {views.map(([name, title]) => <button aria-pressed={name === view} onClick={() => show(name)}>{title}</button>)}
      </div>
      {view === "map" && <Shared make={() => drawing(report)} inputs={[report]} />}
      {view === "battles" && <Shared make={() => battleCards(report)} inputs={[report]} />}
      {view === "plan" && <Plan />}
      {view === "explain" && <Explain />}
      {(view === "map" || view === "battles") && (
        <>
          <div class="row">
            <button onClick={keep}>{msg("Keep this run")}</button>
            <span class="hint" role="status">{kept && keptWords(kept)}</span>
          </div>
          <WorkStatus work={keeping} />
          {!kept && <Diagnostics list={keeping.result?.diagnostics} />}
          <CommandLine words={wordsFor("predict", report)} />
        </>
      )}
    </>
  );
}
