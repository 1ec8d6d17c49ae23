import { html } from "./dom";

/** Headline figures, in tiles that are wide enough for the longest of them. */
export function figures(list: Figure[]): HTMLElement {
  const grid = html("dl", { class: "figures" }, ...list.map(({ name, value }) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value))));
  grid.style.setProperty("--longest-figure", String(Math.max(0, ...list.map(({ value }) => value.length))));
  return grid;
}
