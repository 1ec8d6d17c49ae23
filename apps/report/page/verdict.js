import { html } from "./dom.js";
import { grouped, msg } from "./language.js";

/** @param {RunReport} report */
export function verdict({ run, command, subject, outcome, headline, rules, overrides, figures = [] }) {
  return html("header", { "data-outcome": outcome },
    html("div", { class: "verdict" },
      html("p", { class: "hint" }, html("b", {}, "warcast"),
        " · ", msg("run {}", String(run)), ` · ${command} ${subject}`),
      html("h1", {}, headline),
      rules !== undefined && html("p", { class: "hint" }, msg("Rules: {}", rules)),
      overrides !== "" && html("p", { class: "hint" }, msg("With {}", overrides))),
    html("ul", { class: "figures" }, ...figures.map(({ name, value }) =>
      html("li", {}, html("b", {}, grouped(value)), ` ${name}`))));
}
