// Draws one moment of a battle: two lines that face each other. Ours are square, and theirs are pointed.
import { svg } from "../kit/dom";
import { grouped, msg } from "../language";

/** @typedef {import("./timeline").Moment} Moment */

const ground = 96;
const barWidth = 96;
const letterWidth = 8.5;
const teams = ["own", "enemy"];
const bodies = ["M-8 0v-19a3 3 0 0 1 3-3h10a3 3 0 0 1 3 3V0z", "M-11 0L0-24 11 0z"];

/**
 * @param {number} side
 * @param {string} transform
 * @param {string} state
 */
function warrior(side, transform, state) {
  return svg("g", { class: `warrior ${teams[side]} ${state}`, transform },
    svg("path", { d: bodies[side] }),
    svg("circle", { cy: -30, r: 6 }));
}

/**
 * @param {string} words
 * @param {number} room in pixels
 */
function shortenedTo(words, room) {
  const letters = [...words];
  const most = Math.floor(room / letterWidth);
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : words;
}

/**
 * One side's front unit with its health, and as many of those behind it as there is room for.
 * @param {number} side
 * @param {import("./timeline").Front} front
 * @param {number} fullHealth
 * @param {number} width
 */
function drawLine(side, { race, standing, unit, health }, fullHealth, width) {
  const outwards = side === 0 ? -1 : 1;
  const x = width / 2 + outwards * frontGap(width);
  const fallen = health === 0n;
  const room = Math.floor((width / 2 - frontGap(width) - 30) / 24);
  const behind = Math.min(room, Number(standing) - (fallen ? 0 : 1));
  const bar = { x: x - barWidth / 2, y: ground + 10, height: 9, rx: 2 };
  const inner = x - (outwards * barWidth) / 2;
  const anchor = side === 0 ? "end" : "";
  const state = fallen ? msg("fainted") : msg("health {}", grouped(health));
  const lines = [shortenedTo(race, side === 0 ? inner : width - inner), msg("#{}", grouped(unit)), state];
  return [
    ...Array.from({ length: behind }, (_, rank) =>
      warrior(side, `translate(${x + outwards * (42 + 24 * rank)} ${ground}) scale(.95)`, "waiting")),
    fallen
      ? warrior(side, `translate(${x - outwards * 32} ${ground - 12}) rotate(${outwards * 90}) scale(1.5)`, "fallen")
      : warrior(side, `translate(${x} ${ground}) scale(1.7)`, ""),
    svg("rect", { ...bar, class: "bar", width: barWidth }),
    svg("rect", { ...bar, class: teams[side], width: barWidth * Math.min(1, Number(health) / fullHealth) }),
    ...lines.map((text, row) =>
      svg("text", { class: `${row === 0 ? "name" : "detail"} ${anchor}`, x: inner, y: ground + 35 + 15 * row }, text)),
  ];
}

/**
 * From the middle of the field to each front unit.
 * @param {number} width
 */
function frontGap(width) {
  return Math.max(58, Math.min(90, width / 7));
}

/**
 * @param {import("./timeline").Move} move
 * @param {number} width
 */
function drawMove({ side, action, note, damage }, width) {
  const forwards = side === 0 ? 1 : -1;
  const reach = frontGap(width) - 24;
  const flights = {
    strike: `M${-reach} 58H${reach}m-10-7l10 7-10 7`,
    miss: `M${-reach} 58Q0 40 ${reach / 2} ${ground - 4}`,
    hold: `M${-reach} 44q10 20 0 40`,
  };
  const words = { strike: "−" + grouped(damage), miss: msg("miss"), hold: msg("hold") }[action];
  return [
    svg("path", {
      class: `flight ${action} ${teams[side]}`,
      d: flights[action],
      transform: `translate(${width / 2}) scale(${forwards} 1)`,
    }),
    svg("text", { class: "move middle", x: width / 2, y: note ? 16 : 30 }, words),
    svg("text", { class: "detail middle", x: width / 2, y: 33 }, shortenedTo(note, width)),
  ];
}

/**
 * @param {Moment} moment
 * @param {Map<string, number>[]} fullHealth by side and race
 * @param {number} width
 */
export function drawField({ fronts, move }, fullHealth, width) {
  return {
    height: ground + 70,
    shapes: [
      svg("path", { class: "axis", d: `M0 ${ground + 0.5}H${width}` }),
      ...fronts.flatMap((front, side) =>
        drawLine(side, front, fullHealth[side].get(front.race) ?? Number(front.health || 1n), width)),
      ...(move ? drawMove(move, width) : []),
    ],
  };
}
