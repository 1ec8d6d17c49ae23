import { canvas, html, svg } from "./dom";
import { Labeller } from "./labels";
import { msg } from "../language";
import { legend, lineKey, symbol, symbolKey, type SymbolKind } from "./symbols";

export interface Mark {
  at: Point;
  kind: SymbolKind;
  /** What its kind means, for the legend. */
  meaning: string;
  name: string;
  detail: string;
}

interface ChartOptions {
  marks?: Mark[];
  tallest?: number;
}

const printedChartHeight = 180;

/** Round numbers, about `count` steps apart, that enclose the values and 0. */
function ticksFor(values: number[], count: number) {
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const rough = Math.max(high / count - low / count || 1, values.every(Number.isInteger) ? 1 : 1e-300);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return { high, ticks: Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step) };
}

function tickText(tick: number): string {
  const size = Math.abs(tick);
  const extreme = size >= 1e15 || (size > 0 && size < 1e-3);
  const notation = extreme ? "scientific" : size >= 1e4 ? "compact" : "standard";
  const { lang } = document.documentElement;
  return tick.toLocaleString(lang, { notation, useGrouping: true, maximumSignificantDigits: 3 });
}

function scaleOf(low: number, high: number, from: number, to: number): (value: number) => number {
  return (value) => from + (to - from) * ((value - low) / (high - low));
}

/** Marks shrink as they crowd, until only the one where an army fell is left. */
function drawMarks(marks: Mark[], labeller: Labeller, width: number) {
  const radius = Math.min(6, width / marks.length / 2);
  const shown = marks.filter(({ kind }) => radius >= 2 || kind === "fall");
  const labelled = marks.length <= width / 40 ? marks : [];
  labelled.forEach(({ at }) => labeller.reserveAround(at, radius));
  return [
    ...shown.map(({ kind, at }) => symbol(kind, at, kind === "fall" ? 7 : radius)),
    ...labelled.toReversed().map(({ at, name, detail }) =>
      labeller.write(at, 10, [["name", name], ["detail", detail]])),
  ];
}

/** A line chart. `pointAt` stands a cursor at an x. */
export function chart({ title, x, y, lines }: Omit<Series, "note">, { marks = [], tallest = 300 }: ChartOptions = {}) {
  const points = lines.flatMap((line) => line.points);
  const cursor = svg("path", { class: "cursor" });
  let cursorX: number | undefined;
  let placeCursor = () => {};

  const { element } = canvas({ role: "img", "aria-label": msg("{}: {} by {}", title, y, x) }, (width, printing) => {
    const height = printing ? printedChartHeight : Math.min(tallest, Math.max(width * 0.85, 200));
    const across = ticksFor(points.map((point) => point[0]), Math.max(3, Math.floor(width / 75)));
    const up = ticksFor(points.map((point) => point[1]), 5);
    const left = Math.max(46, ...up.ticks.map((tick) => 10 + 7 * tickText(tick).length));
    const [right, top, bottom] = [width - 16, 28, height - 40];
    const end = across.high > across.ticks[0] ? across.high : across.ticks[1];
    const toX = scaleOf(across.ticks[0], end, left, right);
    const toY = scaleOf(up.ticks[0], up.ticks[up.ticks.length - 1], bottom, top);
    const place = (point: Point): Point => [toX(point[0]), toY(point[1])];
    placeCursor = () => cursor.setAttribute("d", cursorX === undefined ? "" : `M${toX(cursorX)} ${top}V${bottom}`);
    placeCursor();

    const axes = [
      ...up.ticks.flatMap((tick) => [
        svg("path", { class: tick === 0 ? "axis" : "grid", d: `M${left} ${toY(tick)}H${right}` }),
        svg("text", { class: "tick end", x: left - 8, y: toY(tick) + 4 }, tickText(tick)),
      ]),
      ...across.ticks.filter((tick) => tick <= end).flatMap((tick) => [
        svg("path", { class: "axis", d: `M${toX(tick)} ${bottom}v5` }),
        svg("text", { class: "tick middle", x: toX(tick), y: bottom + 19 }, tickText(tick)),
      ]),
      svg("text", { class: "tick", x: 0, y: 12 }, y),
      svg("text", { class: "tick end", x: right, y: height - 3 }, x),
    ];
    // A path of no length is drawn as a dot, so a line of one point shows too.
    const curves = lines.filter((line) => line.points.length > 0).map((line) =>
      svg("path", { class: `curve curve-${lines.indexOf(line)}`, d: `M${line.points.map(place).join("L")}h0` }));
    const area = lines.length === 1 && points.length > 1 && svg("path", {
      class: "area",
      d: `M${toX(points[0][0])} ${toY(0)}L${points.map(place).join("L")}V${toY(0)}z`,
    });
    const labeller = new Labeller(width, bottom);
    labeller.reserve({ x: 0, y: 0, width: left, height });
    lines[0]?.points.map(place).forEach((point, step, path) => labeller.avoid(path[step - 1] ?? point, point, 3));
    const signs = drawMarks(marks.map((mark) => ({ ...mark, at: place(mark.at) })), labeller, width);
    return { height, shapes: [area, ...axes, cursor, ...curves, ...signs] };
  });

  const keys: [Element, string][] = lines.map((line, place) => [lineKey(`curve curve-${place}`), line.name]);
  for (const [meaning, kind] of new Map(marks.map((mark) => [mark.meaning, mark.kind]))) {
    keys.push([symbolKey(kind), meaning]);
  }
  return {
    element: html("div", { class: "chart" }, element, legend(keys)),
    pointAt(at: number) {
      cursorX = at;
      placeCursor();
    },
  };
}
