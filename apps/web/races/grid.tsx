// Who beats whom, among the bundled races and the user's.
import "./grid.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg, percent, plural } from "../../report/page/language";
import { jsonOf, useAnswer } from "../engine/use_work";
import { stored } from "../shell/storage";
import { CommandLine } from "../widgets/command_line";
import { AnswerStatus } from "../widgets/status";
import { ArmySizes } from "./army_sizes";
import { scripts, withRaces } from "./store";

/** The likeliest outcome for the race that moves first. */
interface Cell {
  outcome: "victory" | "defeat" | "stalemate";
  chance: number;
  winners_left: number;
  uses_chance: boolean;
  method: "exact" | "sampled";
}

interface Outlier {
  race: string;
  either_way: boolean;
}

/** The answer of `matchups --grid --json`. A cell is null if its battle is undecided, or has one race twice. */
interface Grid {
  races: string[];
  grid: (Cell | null)[][];
  beats_all: Outlier[];
  beats_none: Outlier[];
}

const armySize = stored("grid-army", 10);

/** With dice, a cell gives its chance. Without, it gives the winner's survivors. */
function detailOf({ outcome, chance, winners_left, uses_chance, method }: Cell): string {
  if (uses_chance) {
    return `${method === "sampled" ? "~" : ""}${percent(chance, 0)}`;
  }
  return {
    victory: plural("{} survivor", "{} survivors", winners_left),
    defeat: plural("{} enemy left", "{} enemies left", winners_left),
    stalemate: "",
  }[outcome];
}

function GridCell({ cell }: { cell: Cell | null }): JSX.Element {
  if (cell === null) {
    return <td class="undecided">{msg("undecided")}</td>;
  }
  const word = { victory: msg("Win"), defeat: msg("Lose"), stalemate: msg("Stalemate") }[cell.outcome];
  const detail = <small class={cell.uses_chance ? undefined : "survivors"}>{detailOf(cell)}</small>;
  return <td class={cell.outcome}><b>{word}</b> {detail}</td>;
}

function outlierWords({ beats_all, beats_none }: Grid): string[] {
  return [
    ...beats_all.map(({ race, either_way }) => (either_way
      ? msg("{} beat all the others, whoever moves first.", race)
      : msg("{} beat all the others when they move first.", race))),
    ...beats_none.map(({ race, either_way }) => (either_way
      ? msg("{} beat none of the others, whoever moves first.", race)
      : msg("{} beat none of the others when they move first.", race))),
  ];
}

function Square({ answer }: { answer: Grid }): JSX.Element {
  const { races, grid } = answer;
  const findings = outlierWords(answer);
  const title = msg("How the race of each row fares when it moves first");
  return (
    <>
      <p class="hint">{title}</p>
      <div class="matchup-square" role="group" aria-label={title} tabIndex={0}>
        <table>
          <thead><tr><td />{races.map((race) => <th scope="col"><span>{race}</span></th>)}</tr></thead>
          <tbody>
            {grid.map((cells, row) => (
              <tr>
                <th scope="row">{races[row]}</th>
                {cells.map((cell, column) => (column === row ? <td>–</td> : <GridCell cell={cell} />))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {findings.length > 0 && <ul class="notice">{findings.map((sentence) => <li>{sentence}</li>)}</ul>}
    </>
  );
}

function GridAnswer(): JSX.Element {
  const count = armySize.value;
  const job = withRaces({ words: ["matchups", "--grid", "--count", String(count), "--json"] });
  const work = useAnswer(job, [count, scripts.value], 400);
  const answer = jsonOf<Grid>(work.result);
  return (
    <div class="stack" aria-busy={work.state === "busy"}>
      <ArmySizes chosen={armySize} />
      <AnswerStatus work={work} />
      {answer && <Square answer={answer} />}
      <CommandLine words={job.words} />
    </div>
  );
}

/** It is folded at first, since every pair of races takes a battle or its odds. */
export function MatchupGrid(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="card matchup-grid" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{msg("Who beats whom")}</summary>
      {open && <GridAnswer />}
    </details>
  );
}
