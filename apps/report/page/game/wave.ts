// One wave: the pairs of dice between the two armies. Who lost each pair comes with the data.
import { die } from "./dice";
import { html, svg } from "../kit/dom";
import { grouped, msg } from "../language";

const bothSides = ["attack", "defence"] as const;
/** An army of up to so many has a notch in its bar for each troop. */
const mostNotches = 20;

export const sideTitle = (side: SideName, player?: string) =>
  player ?? (side === "attack" ? msg("Attacker") : msg("Defender"));

/** The die at a place in a side's hand, marked if it lost its pair. */
export function dieOf(wave: Wave, side: SideName, place: number): SVGElement {
  const { dice, sides } = wave[side];
  return die(dice[place], side, { sides, lost: wave.losers[place] === side });
}

function strengthBar({ start, before, after }: WaveSide): HTMLElement {
  const bar = html("div", { class: "wave-strength" });
  bar.style.setProperty("--after", `${(100 * after) / start}%`);
  bar.style.setProperty("--before", `${(100 * before) / start}%`);
  bar.style.setProperty("--notches", String(start <= mostNotches ? start : 1));
  return bar;
}

function army(wave: Wave, side: SideName): HTMLElement {
  const { before, after, reserve, rolled } = wave[side];
  const troops = html("b", { class: "wave-troops" }, grouped(after));
  troops.style.setProperty("--digits", String(grouped(wave[side].start).length));
  return html("div", { class: `wave-army ${side}` },
    html("p", { class: "wave-side" }, sideTitle(side, wave[side].player)),
    troops,
    strengthBar(wave[side]),
    html("p", { class: "wave-change" }, ...(after < before
      ? [html("b", {}, `−${grouped(before - after)}`), " ", html("span", {}, msg("had {}", grouped(before)))]
      : [msg("no losses")])),
    reserve > 0 && html("p", { class: "hint" }, msg("+{} in reserve", grouped(reserve))),
    rolled.length > 0 && html("p", { class: "hint" }, msg("rolled {}, before modifiers", rolled.join("\u00a0"))));
}

function pair(wave: Wave, place: number): HTMLElement {
  const loser = wave.losers[place];
  const { player } = wave[loser];
  const unnamed = loser === "attack" ? msg("The attacker loses a troop.") : msg("The defender loses a troop.");
  const verdict = player ? msg("{} loses a troop.", player) : unnamed;
  const arrow = svg("svg", { viewBox: "0 0 24 12", "aria-hidden": "true" },
    svg("path", { d: loser === "attack" ? "M22 6H2m5-5L2 6l5 5" : "M2 6h20m-5-5l5 5-5 5" }));
  const tie = wave.attack.dice[place] === wave.defence.dice[place];
  return html("li", { "data-loser": loser },
    dieOf(wave, "attack", place),
    html("span", { class: "wave-blow" }, arrow, tie && msg("tie")),
    dieOf(wave, "defence", place),
    html("span", { class: "visually-hidden" }, verdict));
}

function unpaired(wave: Wave, side: SideName): HTMLElement | false {
  const spare = [...wave[side].dice.keys()].slice(wave.losers.length);
  return spare.length > 0 && html("p", { class: `wave-spare ${side}` },
    ...spare.map((place) => dieOf(wave, side, place)), html("span", {}, msg("unpaired")));
}

export function waveView(wave: Wave): HTMLElement {
  const name = msg("Wave {}", grouped(wave.number));
  return html("div", { class: wave.undone ? "wave undone" : "wave", role: "group", "aria-label": name },
    army(wave, "attack"),
    html("div", { class: "wave-dice" },
      html("ol", {}, ...wave.losers.map((_, place) => pair(wave, place))),
      ...bothSides.map((side) => unpaired(wave, side))),
    army(wave, "defence"));
}
