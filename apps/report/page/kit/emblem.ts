import { svg } from "./dom";

const shield = "M32 2C41 7 51 9 61 9V35C61 52 49 64 32 70C15 64 3 52 3 35V9C13 9 23 7 32 2Z";
const hilt = "V43h5v3h-6.5v6a2.6 2.6 0 1 1-3 0v-6H24v-3h5z";

const path = (classes: string, d: string, transform = "scale(1)") => svg("path", { class: classes, d, transform });
const sword = (angle: number) => path("charge", `M29 19l3-5 3 5${hilt}`, `rotate(${angle} 32 35)`);

/** A crown, a broken sword, a die, or crossed swords. */
function charges(tone: Tone): SVGElement[] {
  switch (tone) {
    case "good":
      return [path("charge", "M19 43L16 25l9 7 7-12 7 12 9-7-3 18zM19 46h26v4H19z")];
    case "bad":
      return [
        path("charge", `M29 30l2.5 3 1-3.5 2.5 2${hilt}`, "rotate(38 32 35) translate(0 1)"),
        path("charge", "M32 14l3 5v11l-2.5-2-1 3.5-2.5-3V19z",
          "rotate(38 32 35) rotate(20 35 30) translate(0 -2)"),
      ];
    case "doubtful":
      return [svg("g", { transform: "rotate(12 32 35)" },
        svg("rect", { class: "charge", x: 19, y: 22, width: 26, height: 26, rx: 5.5 }),
        ...[-7, 0, 7].map((step) => svg("circle", { cx: 32 + step, cy: 35 - step, r: 2.6 })))];
    default:
      return [sword(-42), sword(42)];
  }
}

/** A coat of arms for an outcome, in the current colour. It only adorns the words beside it. */
export function emblem(tone: Tone): SVGElement {
  return svg("svg", { class: "emblem", viewBox: "0 0 64 72", "aria-hidden": "true" },
    path("", shield), path("shade", "M32 2C41 7 51 9 61 9V35C61 52 49 64 32 70Z"),
    path("trim", shield, "translate(4.8 5.4) scale(.85)"), ...charges(tone));
}
