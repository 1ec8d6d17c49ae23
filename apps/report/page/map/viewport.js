// Pans and zooms a picture: by buttons, keys, dragging and pinching.
import { html, svg } from "../kit/dom";
import { msg } from "../language";

// A scale is the screen's pixels for one of the picture's.
const leastLegibleScale = 0.75;
const readingScale = 0.9;
const greatestScale = 3;
const zoomStep = 1.4;
const panStep = 80;
const slipOfAClick = 5;

/** @type {Record<string, Point | undefined>} */
export const arrowKeys = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

export class Viewport {
  #size;
  /** @type {Point} */
  #centre;
  #content;
  /** @type {number | undefined} until the reader chooses one */
  #chosenScale;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #dragged = 0;

  /**
   * Shows the whole picture if it is legible so, and otherwise the part around `centre`.
   * @param {Point} size
   * @param {Point} centre
   * @param {SVGElement} content
   * @param {string} label
   */
  constructor(size, centre, content, label) {
    this.#size = size;
    this.#centre = centre;
    this.#content = svg("g", { class: "view" }, content);
    const frame = { viewBox: `0 0 ${size.join(" ")}`, tabindex: 0, role: "application", "aria-label": label };
    this.frame = svg("svg", frame, this.#content);
    this.frame.style.setProperty("--height", `${size[1]}px`);
    this.frame.addEventListener("keydown", (event) => this.#onKey(event));
    this.frame.addEventListener("pointerdown", (event) => this.#onPress(event));
    window.addEventListener("pointermove", (event) => this.#onMove(event));
    window.addEventListener("pointerup", ({ pointerId }) => this.#pointers.delete(pointerId));
    window.addEventListener("pointercancel", ({ pointerId }) => this.#pointers.delete(pointerId));
    // The end of a drag picks nothing.
    this.frame.addEventListener("click", (event) => this.#dragged > slipOfAClick && event.stopPropagation(), true);

    /** @type {(face: string, name: string, factor: number) => HTMLElement} */
    const button = (face, name, factor) => {
      const made = html("button", { "aria-label": name, title: name }, face);
      made.addEventListener("click", () => this.#zoom(factor));
      return made;
    };
    const buttons = html("div", { class: "zoom" },
      button("+", msg("Zoom in"), zoomStep),
      button("−", msg("Zoom out"), 1 / zoomStep),
      button(msg("Whole map"), msg("Whole map"), 0),
      html("span", { class: "hint" }, msg("Drag to see the rest.")));
    this.element = html("div", { class: "viewport" }, this.frame, buttons);
    new ResizeObserver(() => this.#show()).observe(this.element);
  }

  /** @param {Point} point of the picture, to bring into view */
  reveal(point) {
    this.#centre = point;
    this.#show();
  }

  get #wholeScale() {
    const { width, height } = this.frame.getBoundingClientRect();
    return Math.min(width / this.#size[0], height / this.#size[1]) || 1;
  }

  get #scale() {
    const whole = this.#wholeScale;
    return Math.max(whole, this.#chosenScale ?? (whole < leastLegibleScale ? readingScale : 0));
  }

  #show() {
    const { width, height } = this.frame.getBoundingClientRect();
    const scale = this.#scale;
    const [x, y] = [width, height].map((room, axis) => {
      const margin = Math.min(room / scale, this.#size[axis]) / 2;
      return Math.max(margin, Math.min(this.#centre[axis], this.#size[axis] - margin));
    });
    const zoom = scale / this.#wholeScale;
    if (zoom > 1) {
      this.#centre = [x, y];
    }
    this.#content.setAttribute("transform",
      `translate(${this.#size[0] / 2} ${this.#size[1] / 2}) scale(${zoom}) translate(${-x} ${-y})`);
    this.element.classList.toggle("partial", zoom > 1);
  }

  /** @param {number} factor 0 shows the whole */
  #zoom(factor) {
    this.#chosenScale = Math.min(this.#scale * factor, greatestScale);
    this.#show();
  }

  /** @param {Point} step in the screen's pixels */
  #pan([x, y]) {
    this.reveal([this.#centre[0] + x / this.#scale, this.#centre[1] + y / this.#scale]);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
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

  /** @param {PointerEvent} event */
  #onPress({ button, pointerId, clientX, clientY }) {
    if (button === 0) {
      this.#pointers.set(pointerId, [clientX, clientY]);
      this.#dragged = 0;
    }
  }

  /** @param {PointerEvent} event */
  #onMove({ pointerId, clientX, clientY }) {
    const last = this.#pointers.get(pointerId);
    if (last === undefined) {
      return;
    }
    const other = [...this.#pointers.values()].find((place) => place !== last);
    if (other) {
      /** @param {Point} place */
      const apart = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
      this.#zoom(apart([clientX, clientY]) / apart(last));
    } else {
      this.#pan([last[0] - clientX, last[1] - clientY]);
    }
    this.#dragged += Math.hypot(last[0] - clientX, last[1] - clientY);
    this.#pointers.set(pointerId, [clientX, clientY]);
  }
}
