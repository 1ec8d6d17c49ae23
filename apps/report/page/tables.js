import { card, html, leftOut } from "./dom.js";

/**
 * The table scrolls within its card, by keyboard too.
 * @param {Table} table
 */
export function tableCard({ title, columns, rows, note }) {
  /** @param {number} place */
  const kind = (place) => (columns[place].numeric ? "number" : "words");
  const head = columns.map(({ name }, place) => html("th", { scope: "col", class: kind(place) }, name));
  const body = rows.map((row) => html("tr", {}, ...row.map((cell, place) => html("td", { class: kind(place) }, cell))));
  const table = html("table", {}, html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body));
  const scroller = html("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": title }, table);
  return card(columns.length > 5 ? "wide" : "", title, scroller, leftOut(note));
}
