// Finds room for text on a drawing.
import { svg } from "./dom";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const lineHeight = 14;
const longestLabel = 24;
const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function abridged(text: string): string {
  const letters = [...text];
  return letters.length > longestLabel ? `${letters.slice(0, longestLabel - 1).join("")}…` : text;
}

function covers(box: Box, [x, y]: Point): boolean {
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** First come, first served: a label that finds no room is not written. */
export class Labeller {
  #taken: Box[] = [];
  #onLines: Point[] = [];
  #width: number;
  #height: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    ruler.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  }

  /** No label will cover this box. */
  reserve(box: Box): void {
    this.#taken.push(box);
  }

  reserveAround([x, y]: Point, radius: number): void {
    this.reserve({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
  }

  /** Labels will cover as little of this line as they can. The smaller the spacing, the more the line matters. */
  avoid([x1, y1]: Point, [x2, y2]: Point, spacing: number): void {
    const length = Math.hypot(x2 - x1, y2 - y1);
    for (let along = 0; along < length; along += spacing) {
      this.#onLines.push([x1 + ((x2 - x1) * along) / length, y1 + ((y2 - y1) * along) / length]);
    }
  }

  /** Writes beside a point, `gap` away from it. */
  write([x, y]: Point, gap: number, lines: [classes: string, text: string][]): SVGElement | undefined {
    const texts = lines.map(([, text]) => abridged(text));
    const width = Math.max(...texts.map((text) => ruler.measureText(text).width));
    const height = lines.length * lineHeight;
    const ways = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];
    const [box] = ways
      .map(([across, down]) => ({
        x: Math.max(0, Math.min(x + across * (gap + width / 2) - width / 2, this.#width - width)),
        y: y + down * ((across === 0 ? gap : gap / 2) + height / 2) - height / 2,
        width,
        height,
        across,
        askew: Math.abs(across * down),
      }))
      .filter((free) => free.y >= 0 && free.y + height <= this.#height)
      .filter((free) => !this.#taken.some((other) => overlap(free, other)))
      .map((free) => ({ ...free, flaws: 3 * free.askew + this.#onLines.filter((at) => covers(free, at)).length }))
      .sort((a, b) => a.flaws - b.flaws);
    if (box === undefined) {
      return undefined;
    }
    this.reserve({ x: box.x - 2, y: box.y, width: width + 4, height });
    const anchor = box.x + (width * (1 - box.across)) / 2;
    return svg("g", { class: `label ${["end", "middle", "start"][box.across + 1]}` }, ...lines.map(([classes], row) =>
      svg("text", { class: classes, x: anchor, y: box.y + 11 + row * lineHeight }, texts[row])));
  }
}
