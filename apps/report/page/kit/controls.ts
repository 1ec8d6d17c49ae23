// Play, step and a slider, over any number of positions.
import { html, svg } from "./dom";
import { msg } from "../language";

export interface StepLabels extends Record<"first" | "back" | "forward" | "last" | "slider", string> {
  rate: (stepsPerSecond: number) => string;
}

/** `go` says why it could not, or else nothing. */
type JumpBox = [label: string, go: (number: bigint) => string];

const finestSlider = 10_000n;
const stepsPerSecond = [2, 6, 30];
const icons = {
  first: "M3 3h1v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5L5 8l5.5 5.5.8-.8L6.6 8l4.7-4.7z",
  play: "M4.5 2v12l10-6z",
  pause: "M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z",
  forward: "M5.5 2.5L11 8l-5.5 5.5-.8-.8L9.4 8 4.7 3.3z",
  last: "M12 3h1v10h-1zM3 3v10l7-5z",
};

function icon(name: keyof typeof icons): SVGElement {
  return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: icons[name] }));
}

function speedOption(value: number | "all", sign: string, meaning: string): HTMLElement {
  return html("option", { value, title: meaning }, sign);
}

export class PlayerControls {
  readonly element: HTMLElement;
  #position = 0n;
  #last = 0n;
  #timer = 0;
  #show;
  #caption;
  #playButton = html("button", { class: "play primary" });
  #slider = html("input", { type: "range", min: 0 });
  #speed = html("select", { "aria-label": msg("Speed") });

  /** `show` draws a position, and names it. The caption is read out after each step, but not during play. */
  constructor(labels: StepLabels, caption: HTMLElement, show: (position: bigint) => string) {
    this.#show = show;
    this.#caption = caption;
    this.#speed.append(
      ...stepsPerSecond.map((rate) => speedOption(rate, `${rate / stepsPerSecond[0]}×`, labels.rate(rate))),
      speedOption("all", "10 s", msg("All in 10 seconds")));
    this.#speed.addEventListener("change", () => this.#timer !== 0 && this.#play());
    this.#playButton.addEventListener("click", () => this.#toggle());
    this.#slider.setAttribute("aria-label", labels.slider);
    this.#slider.addEventListener("input", () =>
      this.seek((BigInt(this.#slider.value) * this.#last) / BigInt(this.#slider.max)));
    this.#slider.addEventListener("keydown", (event) => this.#onKey(event));

    const button = (name: keyof typeof icons, label: string, target: () => bigint) => {
      const made = html("button", { class: "quiet", "aria-label": label, title: label }, icon(name));
      made.addEventListener("click", () => this.seek(target()));
      return made;
    };
    const buttons = html("div", { class: "buttons" },
      button("first", labels.first, () => 0n),
      button("back", labels.back, () => this.#position - 1n),
      this.#playButton,
      button("forward", labels.forward, () => this.#position + 1n),
      button("last", labels.last, () => this.#last));
    this.element = html("div", { class: "controls" }, buttons, this.#slider, this.#speed);
  }

  /** Positions run from 0 to `last`. */
  load(last: bigint): void {
    this.#last = last;
    this.#slider.max = String(last < finestSlider ? last : finestSlider);
    this.seek(0n);
  }

  seek(position: bigint): void {
    this.#pause();
    this.#moveTo(position);
  }

  #moveTo(position: bigint): void {
    this.#position = position < 0n ? 0n : position > this.#last ? this.#last : position;
    this.#slider.value = String((this.#position * BigInt(this.#slider.max)) / (this.#last || 1n));
    this.#slider.style.setProperty("--played", `${(this.#position * 100n) / (this.#last || 1n)}%`);
    this.#slider.setAttribute("aria-valuetext", this.#show(this.#position));
    // The caption never shrinks, or a page that is scrolled to its end would slip from under a finger.
    this.#caption.style.minHeight = `${this.#caption.offsetHeight}px`;
  }

  /** One notch of the slider may be a billion positions, so the keys go by positions and not by notches. */
  #onKey(event: KeyboardEvent): void {
    const tenth = this.#last / 10n || 1n;
    const step = {
      ArrowRight: 1n, ArrowUp: 1n, PageUp: tenth, End: this.#last,
      ArrowLeft: -1n, ArrowDown: -1n, PageDown: -tenth, Home: -this.#last,
    }[event.key];
    if (step !== undefined) {
      event.preventDefault();
      this.seek(this.#position + step);
    } else if (event.key === " ") {
      event.preventDefault();
      this.#toggle();
    }
  }

  #toggle(): void {
    if (this.#timer !== 0) {
      this.#pause();
      return;
    }
    if (this.#position === this.#last) {
      this.#moveTo(0n);
    }
    this.#play();
  }

  #play(): void {
    const whole = this.#speed.value === "all";
    const stride = whole ? this.#last / 250n + 1n : 1n;
    const interval = whole ? 10_000 / Number(this.#last / stride + 1n) : 1000 / Number(this.#speed.value);
    clearInterval(this.#timer);
    this.#timer = window.setInterval(() => {
      this.#moveTo(this.#position + stride);
      if (this.#position === this.#last || !this.element.isConnected) {
        this.#pause();
      }
    }, interval);
    this.#offer("pause", msg("Pause"));
    this.#caption.setAttribute("aria-live", "off");
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#offer("play", msg("Play"));
    this.#caption.setAttribute("aria-live", "polite");
  }

  #offer(action: "play" | "pause", label: string): void {
    this.#playButton.replaceChildren(icon(action), html("span", { class: "visually-hidden" }, label));
    this.#playButton.title = label;
  }
}

/** Boxes in which a number is typed. Its digits may be grouped, as the page shows them. */
export function jumpBoxes(boxes: JumpBox[]) {
  const refusal = html("p", { role: "alert" });
  const labels = boxes.map(([label, go]) => {
    const input = html("input", { inputmode: "numeric", enterkeyhint: "go", autocomplete: "off", maxlength: 30 });
    const jump = () => {
      const typed = input.value.trim();
      if (/^(\d+|\d{1,3}([., ]\d{3})+)$/.test(typed)) {
        refusal.textContent = go(BigInt(typed.replace(/\D/g, "")));
      } else {
        refusal.textContent = typed && msg("“{}” is not a whole number.", typed);
      }
      input.value = refusal.textContent && typed;
    };
    // A phone's number pad may have no Enter, so leaving the box does as well.
    input.addEventListener("change", jump);
    input.addEventListener("keydown", (event) => event.key === "Enter" && jump());
    return html("label", { class: "hint" }, label, input);
  });
  return { element: html("div", { class: "jumps" }, ...labels, refusal), clear: () => refusal.replaceChildren() };
}
