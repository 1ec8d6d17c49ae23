// A run's answer, first and largest.
import { html } from "./kit/dom";
import { emblem } from "./kit/emblem";
import { figures } from "./kit/figures";
import { msg } from "./language";

export interface ViewOptions {
  /** False for a run that is not in the reader's log, whose number would mean nothing to them. */
  recorded?: boolean;
}

/** What a reader calls the runs of a command. */
export function kindOf(command: string): string {
  const kinds = { predict: msg("Campaign"), plan: msg("Plan"), battle: msg("Battle"), "risk battle": "Risk" };
  return new Map(Object.entries(kinds)).get(command) ?? command;
}

function runName({ run, command, subject }: RunReport): HTMLElement {
  return html("p", { class: "run-name" },
    html("b", {}, kindOf(command)), ` ${subject} · `, html("span", {}, msg("run {}", String(run))));
}

function findingsList(columns: Sentence[][]): HTMLElement | false {
  const lists = columns.filter((sentences) => sentences.length > 0).map((sentences) =>
    html("ul", {}, ...sentences.map(({ text, tone }) => html("li", { "data-tone": tone }, text))));
  return lists.length > 0 && html("div", { class: "findings" }, ...lists);
}

export function verdict(report: RunReport, { recorded = true }: ViewOptions = {}): HTMLElement {
  const { outcome, headline, premises, findings = [] } = report;
  const tone = report.tone ?? (outcome === "victory" ? "good" : outcome === "defeat" ? "bad" : "plain");
  return html("header", { class: "card verdict", "data-tone": tone },
    html("div", { class: "headline" },
      emblem(tone),
      html("div", {}, recorded && runName(report), html("h1", {}, headline))),
    !!report.figures?.length && figures(report.figures),
    findingsList(findings),
    premises.length > 0 && html("div", { class: "hint" }, ...premises.map((premise) => html("p", {}, premise))));
}
