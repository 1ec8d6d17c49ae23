// The villages in words: the one that the reader picks, and all of them for paper.
import { html } from "../kit/dom";
import { tableCard } from "../kit/tables";
import { grouped, msg, plural } from "../language";
import { arrowKeys, type Viewport } from "./viewport";

export function sideNames(): Record<Village["side"], string> {
  return { own: msg("Ours"), ally: msg("Ally"), enemy: msg("Enemy") };
}

function roadList({ roads: { list, more } }: Village): HTMLElement {
  const items = list.map(({ village, cost, inward }) => {
    const form = inward ? msg("from {}: {}") : msg("to {}: {}");
    const [before, between, after] = form.split("{}");
    return html("li", {}, before, html("bdi", {}, village), between, html("b", {}, grouped(cost)), after);
  });
  return html("ul", { class: "exits" },
    list.length === 0 && html("li", {}, msg("No roads")),
    ...items,
    more > 0 && html("li", {}, plural("and {} dearer road", "and {} dearer roads", more)));
}

/** Lets the reader pick a village, and describes it in the element that it returns, which lies over the map. */
export function villagePicker({ villages, roads }: Drawing, viewport: Viewport): HTMLElement {
  const { frame } = viewport;
  const caption = html("div", { class: "picked", "aria-live": "polite" });
  const none = -1;
  let chosen = none;
  const choose = (place: number) => {
    chosen = place;
    const groups = frame.querySelectorAll(".village");
    groups.forEach((group, other) => group.classList.toggle("chosen", other === place));
    frame.querySelectorAll(".way").forEach((way, road) =>
      way.classList.toggle("chosen", roads[road].from === place || roads[road].to === place));
    if (place === none) {
      caption.replaceChildren();
      return;
    }
    const village = villages[place];
    caption.replaceChildren(html("div", { tabindex: 0 }, html("b", {}, html("bdi", {}, village.name)),
      ` · ${sideNames()[village.side]} · ${village.garrison}`, roadList(village)));
    const room = frame.getBoundingClientRect();
    caption.classList.toggle("above", groups[place].getBoundingClientRect().top > room.top + room.height / 2);
  };
  frame.addEventListener("click", ({ target }) =>
    choose(Number((target as Element).closest(".village")?.getAttribute("data-place") ?? none)));
  frame.addEventListener("keydown", (event) => {
    const way = arrowKeys[event.key];
    if (event.key === "Escape") {
      choose(none);
    } else if (way && !event.shiftKey) {
      event.preventDefault();
      const next = chosen === none ? 0 : (chosen + way[0] + way[1] + villages.length) % villages.length;
      viewport.reveal(next);
      choose(next);
    }
  });
  return caption;
}

/** All that the picture says, for when paper makes it too small to read. */
export function villageTable({ villages, unit }: Drawing): HTMLElement {
  const table = tableCard({
    title: msg("The map's villages and roads"),
    columns: [msg("Village"), msg("Side"), msg("Garrison"), msg("Roads")].map((name) => ({ name, numeric: false })),
    rows: villages.map((village) => [
      village.role === "" ? village.name : `${village.name} (${village.role})`,
      sideNames()[village.side], village.garrison, roadList(village)]),
    note: unit,
  });
  table.classList.add("wide", "map-table");
  return table;
}
