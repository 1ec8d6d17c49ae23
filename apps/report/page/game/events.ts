// The player for a game of any kind: each event in the game's own words, with whatever dice it holds.
import { die } from "./dice";
import { PlayerControls } from "../kit/controls";
import { card, html, leftOut } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { pagedRows } from "./rows";

const labels = () => ({
  first: msg("First event"),
  back: msg("Previous event"),
  forward: msg("Next event"),
  last: msg("Last event"),
  slider: msg("Choose the event"),
  rate: (events: number) => plural("{} event a second", "{} events a second", events),
});

export const takenBack = () => html("span", { class: "badge doubtful" }, msg("taken back"));

export function skippedNote(count: number): HTMLElement | false {
  return count > 0 &&
    html("span", { class: "hint" }, plural("{} left out before this", "{} left out before this", count));
}

export function textOf({ text, undone }: GameEvent): HTMLElement {
  return html("span", { class: "event-text" }, ...(undone ? [html("s", {}, text), " ", takenBack()] : [text]));
}

/** The sides of a game's dice are not known, so a hand has pips only if all of it could. */
function handsOf({ hands, undone }: GameEvent): HTMLElement | false {
  return hands.length > 0 &&
    html("span", { class: undone ? "event-hands undone" : "event-hands" }, ...hands.map(({ name, dice }, place) => {
      const sides = dice.every((face) => face >= 1 && face <= 6) ? 6 : 0;
      return html("span", {}, html("small", { class: "hint" }, name),
        html("span", {}, ...dice.map((face) => die(face, place % 2 === 0 ? "attack" : "defence", { sides }))));
    }));
}

/** The list holds one event or more. */
export function eventPlayer({ list, note }: Excerpt<GameEvent>): HTMLElement {
  const stage = html("div", { class: "event-stage" });
  const frame = html("ol", { class: "event-list" });
  const rows = pagedRows({
    frame, body: frame, count: list.length,
    makeRow(place) {
      const row = html("li", {}, textOf(list[place]), handsOf(list[place]));
      row.addEventListener("click", () => controls.seek(BigInt(place)));
      return row;
    },
  });
  const controls = new PlayerControls(labels(), stage, (position) => {
    const place = Number(position);
    const event = list[place];
    const name = msg("Event {} of {}", grouped(event.seq), grouped(list[list.length - 1].seq));
    stage.replaceChildren(handsOf(event) || "", textOf(event), html("span", { class: "hint" }, name),
      skippedNote(event.seq - (list[place - 1]?.seq ?? 0) - 1) || "");
    rows.pointAt(place);
    return name;
  });
  controls.load(BigInt(list.length - 1));
  controls.seek(BigInt(Math.max(0, list.findIndex((event) => event.hands.length > 0 && !event.undone))));
  return card("wide game", msg("Event by event"),
    controls.element, html("div", { class: "game-screen" }, stage, rows.element), leftOut(note));
}
