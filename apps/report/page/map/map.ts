// The map's card. Its pictures come laid out, as `warcast draw` would write them.
import { html, leftOut, svg } from "../kit/dom";
import { legend, lineKey } from "../kit/symbols";
import { msg } from "../language";
import { changeWords, markHeight, markWidth, stopKey, type StopKind, stopMark, stopMeanings } from "./stops";
import { terrain } from "./terrain";
import { isLegibleOnPaper, Viewport } from "./viewport";
import { sideNames, villagePicker, villageTable } from "./villages";

/** From a seal's centre to the near end of its mark. */
const markOffset = 19;

interface Mark {
  village: number;
  kind: StopKind;
  words: string;
  meaning: string;
}

function shapeElement({ tag, attributes, children }: Shape): SVGElement {
  return svg(tag, attributes, ...children.map((child) => (typeof child === "string" ? child : shapeElement(child))));
}

/** The battles and rests of the march, and where it fails, or where the one that a plan replaces does. */
function marksOf({ villages, failure }: Drawing, march?: March): Mark[] {
  // The visits of an excerpt are not numbered by their steps.
  const visits = march?.note === "" ? march.visits : [];
  const meanings = stopMeanings();
  return villages.flatMap(({ step }, village): Mark[] => {
    const visit = step === null ? undefined : visits.at(step);
    const meaning = visit && meanings[visit.kind];
    if (meaning !== undefined && visit) {
      return [{ village, kind: visit.kind, words: changeWords(visit), meaning }];
    }
    return failure?.village === village ? [{ village, kind: "defeat", words: "", meaning: failure.meaning }] : [];
  });
}

/** A mark goes on the side of its seal where it hides nothing, and shows as much as there is room for. */
function placedMark({ village, kind, words }: Mark, picture: Picture): SVGElement {
  const seal = picture.villages[village];
  const others = [...picture.costs, ...picture.villages.filter((box) => box !== seal)];
  const faces = [{ emblem: true, words: "" }];
  if (words !== "") {
    faces.unshift({ emblem: true, words }, { emblem: false, words });
  }
  const choices = faces.flatMap((face) => [1, -1].map((side) =>
    ({ face, width: markWidth(face), x: seal.x + side * (markOffset + markWidth(face) / 2) })));
  const { face, x } = choices.find(({ width, x: centre }) =>
    centre > width / 2 && centre < picture.width - width / 2 && others.every((box) =>
      2 * Math.abs(box.x - centre) > box.width + width || 2 * Math.abs(box.y - seal.y) > box.height + markHeight)) ??
    choices[choices.length - 1];
  return stopMark(kind, [x, seal.y], face);
}

/** A side's seal, out of a picture that has one. */
function sealKey(side: Village["side"], { shapes }: Picture): SVGElement | undefined {
  const seal = shapes.children
    .flatMap((group) => (typeof group === "string" ? [] : group.children))
    .find((shape): shape is Shape => typeof shape !== "string" && shape.attributes.class === `seal ${side}`);
  return seal && svg("svg", { class: "stop-key", viewBox: "-17 -17 34 34", "aria-hidden": "true" },
    shapeElement({ ...seal, attributes: { class: seal.attributes.class } }));
}

function mapLegend({ pictures, roads, unit }: Drawing, marks: Mark[]): HTMLElement {
  const keys: [Element, string][] = [];
  for (const side of ["own", "ally", "enemy"] as const) {
    const key = sealKey(side, pictures[0]);
    if (key) {
      keys.push([key, sideNames()[side]]);
    }
  }
  const routes = { marched: msg("Route marched"), ahead: msg("Never reached"), failed: msg("Route that fails") };
  for (const kind of ["marched", "ahead", "failed"] as const) {
    if (roads.some((road) => road[kind])) {
      keys.push([lineKey(`road ${kind}`), routes[kind]]);
    }
  }
  for (const [meaning, kind] of new Map(marks.map((mark) => [mark.meaning, mark.kind]))) {
    keys.push([stopKey(kind), meaning]);
  }
  if (roads.length > 0) {
    keys.push([lineKey("road"), unit]);
  }
  return legend(keys);
}

/** With the march, each battle and rest is marked with the warriors that it cost or brought. */
export function mapCard(drawing: Drawing, march?: March): DocumentFragment {
  const marks = marksOf(drawing, march);
  const viewport = new Viewport(drawing.pictures, drawing.focus, (picture) => [
    terrain(drawing, picture),
    shapeElement(picture.shapes),
    ...marks.map((mark) => placedMark(mark, picture)),
  ]);
  viewport.element.append(villagePicker(drawing, viewport));

  const cards = new DocumentFragment();
  cards.append(html("section", { class: "card map wide" },
    html("div", { class: "map-heading" },
      html("h2", {}, msg("The map")),
      html("div", { class: "journey hint" }, ...drawing.journey.map((sentence) => html("p", {}, sentence))),
      viewport.buttons),
    viewport.element, mapLegend(drawing, marks), leftOut(drawing.note)));
  if (!drawing.pictures.some(isLegibleOnPaper)) {
    cards.append(villageTable(drawing));
  }
  return cards;
}
