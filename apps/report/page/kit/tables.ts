import { card, followWidth, html, leftOut, showAllButton } from "./dom";
import { plural } from "../language";

/** A longer table shows only its first rows, until the reader asks for all or prints it. */
const mostRowsUnfolded = 30;
const rowsWhenFolded = 15;
/** Words of more letters than this need a wide column. */
const longestPhrase = 18;

/** The least width at which the columns fit side by side. */
function leastWidth(table: HTMLTableElement): number {
  const classes = table.className;
  table.className = "squeezed";
  const width = table.offsetWidth;
  table.className = classes;
  return width;
}

/** Where its columns do not fit side by side, each row becomes a block of values under their names. */
export function tableCard({ title, columns, rows, note }: Table): HTMLElement {
  const letters = columns.map((_, place) => Math.max(0, ...rows.map(({ [place]: cell }) =>
    (typeof cell === "string" ? cell : cell?.textContent ?? "").length)));
  const kinds = columns.map(({ numeric }, place) =>
    numeric ? "number" : letters[place] > longestPhrase ? "words prose" : "words");
  const head = columns.map(({ name }, place) => html("th", { scope: "col", class: kinds[place] }, name));
  const folded = rows.length > mostRowsUnfolded;
  const body = rows.map((row, line) => html("tr", line < rowsWhenFolded ? {} : { class: "later" },
    ...row.map((cell, place) =>
      html("td", { class: kinds[place], "data-column": columns[place].name }, cell !== "" && cell))));
  const table = html("table", { class: folded ? "folded" : "", "aria-label": title },
    html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body));
  table.style.setProperty("--longest-value", `${Math.max(0, ...letters.filter((_, at) => columns[at].numeric))}ch`);

  const frame = html("div", { class: "table" }, table);
  let needed = 0;
  followWidth(frame, (width) => {
    needed ||= leastWidth(table);
    table.classList.toggle("stacked", width < needed);
  });
  const showAll = folded &&
    showAllButton(plural("Show all {} row", "Show all {} rows", rows.length), () => table.classList.remove("folded"));
  return card(columns.length > 5 ? "wide" : "", title, frame, showAll, leftOut(note));
}
