// Tables that fit any width and few pages: what is left out is a tap away, or is owned up to.
import { card, followWidth, html, leftOut, showAllButton } from "./dom";
import { grouped, msg, plural } from "../language";

/** A longer table shows only its first rows, until the reader asks for all or prints it. */
const mostRowsUnfolded = 16;
const rowsWhenFolded = 10;
const firstPrintedRows = 80;
const lastPrintedRows = 20;
/** Words of more letters than this need a wide column. */
const longestPhrase = 18;
/** In a short table, no column counts as narrower than this, so that a phone gets about four. */
const comfortableColumn = 60;
const openerWidth = 44;

type ColumnKind = "number" | "words" | "words prose";

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function kindsOf({ columns, rows }: Table): ColumnKind[] {
  const letters = (cell: string | Node) => (typeof cell === "string" ? cell : cell.textContent ?? "").length;
  return columns.map(({ numeric }, place) =>
    numeric ? "number" : rows.some((row) => letters(row[place]) > longestPhrase) ? "words prose" : "words");
}

/**
 * The columns that a narrow table may leave out, those that matter least first. The first column and the first one of
 * words without a gap name the row, so they stay. Figures lead up to a result, so the last of them goes last.
 */
function dispensableColumns({ columns, rows }: Table, kinds: ColumnKind[]): number[] {
  const naming = kinds.findIndex((kind, place) => kind !== "number" && rows.every((row) => row[place] !== ""));
  const ofKind = (kind: ColumnKind) => [...columns.keys()].filter((place) =>
    kinds[place] === kind && place !== 0 && place !== naming && !columns[place].essential);
  const numbers = ofKind("number");
  return [...ofKind("words prose"), ...numbers.slice(0, -1), ...ofKind("words").reverse(), ...numbers.slice(-1)];
}

function columnsToLeaveOut(dispensable: number[], widths: number[], room: number): Set<number> {
  const left = new Set<number>();
  const needed = () => sum(widths.map((width, place) => (left.has(place) ? 0 : Math.max(width, comfortableColumn))));
  for (const place of sum(widths) > room ? dispensable : []) {
    if (needed() + openerWidth > room) {
      left.add(place);
    }
  }
  return left;
}

/** A row that can show, in a second row under it, the cells of the columns that were left out. */
class Row {
  readonly element: HTMLTableRowElement;
  #cells: HTMLTableCellElement[];
  #opener = html("button", { class: "quiet", "aria-expanded": "false" });
  #details = html("tr");
  #putBack: (() => void)[] = [];

  constructor(values: (string | Node)[], columns: Column[], kinds: ColumnKind[], classes: string) {
    this.#cells = values.map((value, place) =>
      html("td", { class: kinds[place], "data-column": columns[place].name }, value !== "" && value));
    this.#details.className = `details ${classes}`;
    this.#opener.addEventListener("click", () => (this.#details.isConnected ? this.#close() : this.open()));
    this.element = html("tr", { class: classes }, ...this.#cells, html("td", { class: "opener" }, this.#opener));
  }

  leaveOut(places: Set<number>): void {
    this.#close();
    this.#cells.forEach((cell, place) => cell.toggleAttribute("hidden", places.has(place)));
    this.#opener.hidden = this.#hiddenCells().length === 0;
    const shown = this.#cells.filter((cell) => !cell.hidden && cell.hasChildNodes()).slice(0, 2);
    this.#opener.setAttribute("aria-label", msg("More about {}", shown.map((cell) => cell.textContent).join(", ")));
  }

  /** A cell's contents move and are not copied, since they may hold a button. */
  open(): void {
    const pairs = this.#hiddenCells().map((cell) => {
      const value = html("dd", {}, ...cell.childNodes);
      this.#putBack.push(() => cell.append(...value.childNodes));
      return html("div", { class: cell.className }, html("dt", {}, cell.dataset.column), value);
    });
    const colspan = this.#cells.filter((cell) => !cell.hidden).length + 1;
    this.#details.replaceChildren(html("td", { colspan }, html("dl", {}, ...pairs)));
    this.element.after(this.#details);
    this.#opener.setAttribute("aria-expanded", "true");
  }

  #close(): void {
    this.#putBack.splice(0).forEach((putBack) => putBack());
    this.#details.remove();
    this.#opener.setAttribute("aria-expanded", "false");
  }

  #hiddenCells(): HTMLTableCellElement[] {
    return this.#cells.filter((cell) => cell.hidden && cell.hasChildNodes());
  }
}

/** Where not all columns fit, it keeps those that matter, and each row opens to show the rest. */
export function tableCard(data: Table): HTMLElement {
  const { title, columns, rows, note } = data;
  const kinds = kindsOf(data);
  const unprinted = (line: number) => line >= firstPrintedRows && line < rows.length - lastPrintedRows;
  const head = columns.map(({ name }, place) => html("th", { scope: "col", class: kinds[place] }, name));
  const body = rows.map((values, line) =>
    new Row(values, columns, kinds, `${line < rowsWhenFolded ? "" : "later"} ${unprinted(line) ? "unprinted" : ""}`));
  const table = html("table", { "aria-label": title },
    html("thead", {}, html("tr", {}, ...head, html("td", { class: "opener" }))),
    html("tbody", {}, ...body.map((row) => row.element)));
  const folded = rows.length > mostRowsUnfolded;
  const frame = html("div", { class: folded ? "table folded" : "table" }, table);

  const leaveOut = (places: Set<number>) => {
    head.forEach((cell, place) => cell.toggleAttribute("hidden", places.has(place)));
    body.forEach((row) => row.leaveOut(places));
  };
  let widths: number[] | undefined;
  followWidth(frame, (room, printing) => {
    table.className = "squeezed";
    widths ??= head.map((cell) => cell.getBoundingClientRect().width);
    const left = columnsToLeaveOut(dispensableColumns(data, kinds), widths, room);
    const needed = sum(widths.filter((_, place) => !left.has(place))) + (left.size > 0 ? openerWidth : 0);
    table.className = `${left.size > 0 ? "short" : ""} ${needed > room ? "tight" : ""}`;
    leaveOut(left);
    if (printing && left.size > 0) {
      body.forEach((row) => row.open());
    }
  });

  const showAll = folded &&
    showAllButton(plural("Show all {} row", "Show all {} rows", rows.length), () => frame.classList.remove("folded"));
  const paperNote = unprinted(firstPrintedRows) && html("p", { class: "left-out printed" },
    msg("Only the first {} and the last {} of {} rows are printed.",
      ...[firstPrintedRows, lastPrintedRows, rows.length].map(grouped)));
  const made = card("tabular", title, frame, showAll, paperNote, leftOut(note));
  made.style.setProperty("--columns", String(columns.length));
  return made;
}
