// Pans and zooms a picture: by buttons, keys, dragging and pinching.
import { followPrinting, html, svg } from "../kit/dom";
import { msg } from "../language";

// A scale is the screen's pixels for one of the picture's.
const leastLegibleScale = 0.72;
const readingScale = 0.85;
const greatestUnaskedScale = 1.35;
const greatestScale = 3;
const zoomStep = 1.4;
const panStep = 80;
const slipOfAClick = 5;

/** The scale of 7-point type, and the room on an A4 page that map.css gives a picture, in pixels. */
const leastPrintedScale = 0.78;
const paper = { width: 700, height: 920 };

export const arrowKeys: Record<string, Point | undefined> =
  { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

interface Size {
  width: number;
  height: number;
}

function fit(picture: Size, room: Size): number {
  return Math.min(room.width / picture.width, room.height / picture.height) || 1;
}

export function isLegibleOnPaper(picture: Size): boolean {
  return fit(picture, paper) >= leastPrintedScale;
}

/** The first picture that fits at `enough`, or else the one that comes nearest. */
function fittest(pictures: Picture[], room: Size, enough: number): Picture {
  const scales = pictures.map((picture) => Math.min(fit(picture, room), enough));
  return pictures[scales.indexOf(Math.max(...scales))];
}

export class Viewport {
  readonly element: HTMLElement;
  readonly frame: SVGSVGElement;
  readonly buttons: HTMLElement;
  readonly #view = svg("g", { class: "view" });
  readonly #pictures: Picture[];
  readonly #draw: (picture: Picture) => SVGElement[];
  readonly #pointers = new Map<number, Point>();
  #picture?: Picture;
  #focus: number;
  #centre: Point = [0, 0];
  /** None until the reader chooses one. */
  #chosenScale?: number;
  #dragged = 0;
  #printing = false;

  /** Shows the picture that best suits the room: whole if it is legible so, and otherwise around village `focus`. */
  constructor(pictures: Picture[], focus: number, draw: (picture: Picture) => SVGElement[]) {
    this.#pictures = pictures;
    this.#focus = focus;
    this.#draw = draw;
    const label = msg("The map. The arrow keys go through its villages, or move it with Shift. Plus and minus zoom.");
    this.frame = svg("svg", { tabindex: 0, role: "application", "aria-label": label }, this.#view);
    this.frame.addEventListener("keydown", (event) => this.#onKey(event));
    this.frame.addEventListener("pointerdown", (event) => this.#onPress(event));
    this.frame.addEventListener("pointermove", (event) => this.#onMove(event));
    for (const type of ["pointerup", "pointercancel", "pointerleave"] as const) {
      this.frame.addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    // The end of a drag picks nothing.
    this.frame.addEventListener("click", (event) => this.#dragged > slipOfAClick && event.stopPropagation(), true);

    this.buttons = html("div", { class: "zoom" },
      this.#button(msg("Zoom out"), "M4 10h12", 1 / zoomStep),
      this.#button(msg("Zoom in"), "M4 10h12M10 4v12", zoomStep),
      this.#button(msg("Whole map"), "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4", 0));
    this.element = html("div", { class: "viewport" }, this.frame,
      html("span", { class: "chip cropped" }, msg("Drag to see the rest.")));
    // The observer's first call comes before the first paint, so a map that is made anew does not flicker.
    new ResizeObserver(() => this.#suitTheRoom()).observe(this.element);
    followPrinting((begins) => {
      this.#printing = begins;
      this.#suitTheRoom();
    }, this.element);
  }

  /** Brings a village into view. */
  reveal(village: number): void {
    this.#focus = village;
    if (this.#picture) {
      const { x, y } = this.#picture.villages[village];
      this.#show([x, y]);
    }
  }

  #button(name: string, icon: string, factor: number): HTMLElement {
    const button = html("button", { class: "quiet", "aria-label": name, title: name },
      svg("svg", { width: 20, height: 20, "aria-hidden": "true" }, svg("path", { d: icon })));
    button.addEventListener("click", () => this.#zoom(factor));
    return button;
  }

  #suitTheRoom(): void {
    const picture = this.#printing || matchMedia("print").matches
      ? fittest(this.#pictures, paper, leastPrintedScale)
      : fittest(this.#pictures, this.frame.getBoundingClientRect(), readingScale);
    if (picture === this.#picture) {
      this.#show(this.#centre);
      return;
    }
    this.#picture = picture;
    this.frame.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    this.frame.style.setProperty("--height", `${picture.height}px`);
    this.#view.replaceChildren(...this.#draw(picture));
    this.reveal(this.#focus);
  }

  get #wholeScale(): number {
    return this.#picture ? fit(this.#picture, this.frame.getBoundingClientRect()) : 1;
  }

  get #scale(): number {
    const whole = this.#wholeScale;
    const withMargin = Math.min(Math.max(0.92 * whole, Math.min(whole, readingScale)), greatestUnaskedScale);
    return Math.max(withMargin, this.#chosenScale ?? (whole < leastLegibleScale ? readingScale : 0));
  }

  #show(centre: Point): void {
    if (!this.#picture) {
      return;
    }
    const { width, height } = this.frame.getBoundingClientRect();
    const size = [this.#picture.width, this.#picture.height];
    const scale = this.#scale;
    const [x, y] = [width, height].map((room, axis) => {
      const margin = Math.min(room / scale, size[axis]) / 2;
      return Math.max(margin, Math.min(centre[axis], size[axis] - margin));
    });
    const zoom = scale / this.#wholeScale;
    this.#centre = zoom > 1 ? [x, y] : centre;
    this.#view.setAttribute("transform",
      `translate(${size[0] / 2} ${size[1] / 2}) scale(${zoom}) translate(${-x} ${-y})`);
    this.element.classList.toggle("partial", zoom > 1);
  }

  /** A factor of 0 shows the whole. */
  #zoom(factor: number): void {
    this.#chosenScale = Math.min(this.#scale * factor, greatestScale);
    this.#show(this.#centre);
  }

  /** The step is in the screen's pixels. */
  #pan([x, y]: Point): void {
    this.#show([this.#centre[0] + x / this.#scale, this.#centre[1] + y / this.#scale]);
  }

  #onKey(event: KeyboardEvent): void {
    const factor = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep, 0: 0 }[event.key];
    const way = arrowKeys[event.key];
    if (factor !== undefined && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      this.#zoom(factor);
    } else if (way && event.shiftKey) {
      event.preventDefault();
      this.#pan([panStep * way[0], panStep * way[1]]);
    }
  }

  #onPress({ button, pointerId, clientX, clientY }: PointerEvent): void {
    if (button === 0) {
      this.#pointers.set(pointerId, [clientX, clientY]);
      this.#dragged = 0;
    }
  }

  #onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const last = this.#pointers.get(pointerId);
    if (last === undefined) {
      return;
    }
    const other = [...this.#pointers.values()].find((place) => place !== last);
    if (other) {
      const apart = ([x, y]: Point) => Math.hypot(x - other[0], y - other[1]) || 1;
      this.#zoom(apart([clientX, clientY]) / apart(last));
    } else {
      this.#pan([last[0] - clientX, last[1] - clientY]);
    }
    this.#dragged += Math.hypot(last[0] - clientX, last[1] - clientY);
    this.#pointers.set(pointerId, [clientX, clientY]);
    // A captured pointer may leave the frame, but its click would never reach a village.
    if (this.#dragged > slipOfAClick) {
      this.frame.setPointerCapture(pointerId);
    }
  }
}
