// A battle of waves, played back: the wave on show, the list of all, and the troops over time.
import { skippedNote, takenBack, textOf } from "./events";
import { chart } from "../kit/chart";
import { PlayerControls } from "../kit/controls";
import { card, html, leftOut } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import { keepHeight } from "./rows";
import { waveView } from "./wave";
import { waveTable } from "./wave_table";

const labels = () => ({
  first: msg("First wave"),
  back: msg("Previous wave"),
  forward: msg("Next wave"),
  last: msg("Last wave"),
  slider: msg("Choose the wave"),
  rate: (waves: number) => plural("{} wave a second", "{} waves a second", waves),
});

/** One of the events is a wave, or more. `troops` is a series by wave. */
export function wavePlayer({ list, note }: Excerpt<GameEvent>, troops?: Series): HTMLElement {
  const fought = list.flatMap(({ wave, text }) => (wave ? [{ ...wave, text }] : []));
  const total = fought.findLast((wave) => !wave.undone)?.number ?? 0;
  const caption = html("p", { class: "wave-caption" });
  const stage = html("div", { class: "wave-stage" });
  const table = waveTable(fought, (place) => controls.seek(BigInt(place)));
  const graph = troops && chart(troops, { tallest: 220 });

  const controls = new PlayerControls(labels(), caption, (position) => {
    const place = Number(position);
    const wave = fought[place];
    const number = grouped(wave.number);
    const name = wave.undone ? msg("Wave {}", number) : msg("Wave {} of {}", number, grouped(total));
    caption.replaceChildren(html(wave.undone ? "s" : "b", {}, name), wave.undone ? takenBack() : "",
      skippedNote(wave.number - (fought[place - 1]?.number ?? 0) - 1) || "",
      html("span", { class: "visually-hidden" }, wave.text));
    keepHeight(stage);
    stage.replaceChildren(waveView(wave));
    table.pointAt(place);
    graph?.pointAt(Math.min(wave.number, total));
    return name;
  });
  controls.load(BigInt(fought.length - 1));
  controls.seek(BigInt(Math.max(0, fought.findIndex((wave) => !wave.undone))));

  const asides = list.filter(({ wave, told }) => !wave && !told);
  return card("wide game", msg("Wave by wave"),
    controls.element,
    html("div", { class: "game-screen" },
      html("div", { class: "wave-shown" }, caption, stage),
      table.element,
      troops && html("div", { class: "wave-chart" },
        html("h3", {}, troops.title), graph?.element, leftOut(troops.note))),
    ...asides.map((event) => html("p", { class: "hint" }, textOf(event))),
    leftOut(note));
}
