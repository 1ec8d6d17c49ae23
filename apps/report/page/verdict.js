import { html } from "./kit/dom";
import { msg } from "./language";

/** @param {Sentence[][]} columns */
function findingsList(columns) {
  const lists = columns.filter((sentences) => sentences.length > 0).map((sentences) =>
    html("ul", {}, ...sentences.map(({ text, tone }) => html("li", { "data-tone": tone }, text))));
  return lists.length > 0 && html("div", { class: "findings" }, ...lists);
}

/** @param {RunReport} report */
export function verdict(report) {
  const { run, command, subject, outcome, headline, premises, figures = [], findings = [] } = report;
  const tone = report.tone ?? (outcome === "victory" ? "good" : outcome === "defeat" ? "bad" : "plain");
  return html("header", {},
    html("div", { class: "verdict", "data-tone": tone },
      html("p", { class: "hint" }, html("b", {}, "warcast"),
        " · ", msg("run {}", String(run)), ` · ${command} ${subject}`),
      html("h1", {}, headline),
      ...premises.map((premise) => html("p", { class: "hint" }, premise))),
    html("ul", { class: "figures" }, ...figures.map(({ name, value }) =>
      html("li", {}, html("b", {}, value), ` ${name}`))),
    findingsList(findings));
}
