// Every colour on the page comes with a shape or a dash of its own.
import { html, svg } from "./dom";

const outlines = {
  own: "M-.85-.85h1.7v1.7h-1.7z",
  ally: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z",
  enemy: "M0-1.25L1.2 .85H-1.2z",
  fall: "M0-.4L.7-1.1 1.1-.7 .4 0 1.1 .7 .7 1.1 0 .4-.7 1.1-1.1 .7-.4 0-1.1-.7-.7-1.1z",
};

export type SymbolKind = keyof typeof outlines;

export function symbol(kind: SymbolKind, [x, y]: Point, radius: number): SVGElement {
  const transform = `translate(${x} ${y}) scale(${radius})`;
  return svg("path", { class: `symbol ${kind}`, d: outlines[kind], transform });
}

export function symbolKey(kind: SymbolKind): SVGElement {
  return svg("svg", { width: 18, height: 18, "aria-hidden": "true" }, symbol(kind, [9, 9], 7));
}

/** The classes are those of the line that it explains. */
export function lineKey(classes: string): SVGElement {
  return svg("svg", { width: 34, height: 18, "aria-hidden": "true" }, svg("path", { class: classes, d: "M2 9h30" }));
}

export function legend(entries: [key: Element, meaning: string][]): HTMLElement {
  return html("ul", { class: "legend" }, ...entries.map((entry) => html("li", {}, ...entry)));
}
