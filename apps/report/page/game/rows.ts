// The list under a player: a page of rows at a time, all of them on request, and both its ends on paper.
import { followPrinting, html, showAllButton } from "../kit/dom";
import { grouped, msg, plural } from "../language";

const rowsOnAPage = 10;
const printedAtEachEnd = 15;

interface Rows {
  /** The list or table, and the part of it that holds the rows. */
  frame: HTMLElement;
  body: HTMLElement;
  count: number;
  makeRow: (place: number) => HTMLElement;
}

/** An element never shrinks from step to step, or a page that is scrolled to its end would slip from under a finger. */
export function keepHeight(element: HTMLElement): void {
  element.style.minHeight = `${element.offsetHeight}px`;
}

export function pagedRows({ frame, body, count, makeRow }: Rows) {
  const places = [...Array(count).keys()];
  const made: HTMLElement[] = [];
  const rowAt = (place: number) => (made[place] ??= makeRow(place));
  let current = 0;
  let unfolded = count <= rowsOnAPage;
  const fill = () => {
    const top = current - (current % rowsOnAPage);
    body.replaceChildren(...(unfolded ? places : places.slice(top, top + rowsOnAPage)).map(rowAt));
  };
  fill();

  const printed = places.filter((place) => place < printedAtEachEnd || place >= count - printedAtEachEnd);
  const page = html("div", { class: "rows-page" }, frame);
  const element = html("div", { class: "rows" }, page,
    !unfolded && showAllButton(plural("Show all {} row", "Show all {} rows", count), () => {
      unfolded = true;
      fill();
    }),
    printed.length < count && html("p", { class: "left-out printed" },
      msg("Only the first {0} and the last {0} rows are printed.", grouped(printedAtEachEnd))));
  if (printed.length < count) {
    rowAt(count - printedAtEachEnd).classList.add("after-cut");
  }
  followPrinting((begins) => (begins ? body.replaceChildren(...printed.map(rowAt)) : fill()), element);
  return {
    element,
    pointAt(place: number) {
      rowAt(current).removeAttribute("aria-current");
      rowAt(place).setAttribute("aria-current", "true");
      current = place;
      if (!unfolded) {
        keepHeight(page);
        fill();
      }
    },
  };
}
