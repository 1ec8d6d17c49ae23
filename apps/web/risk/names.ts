// What the screen calls the game's presets, traits, armies and chances.
import { grouped, msg, percent, plural } from "../../report/page/language";
import type { Territory } from "./plan";

/** A preset or a trait that has no name here goes by the game's own word for it. */
export function nameOf(word: string): string {
  const names: Record<string, string> = {
    basic: msg("Three dice each"),
    classic: msg("Classic"),
    board: msg("Board game"),
    capital: msg("Capital"),
    zombies: msg("Zombies"),
    bunker: msg("Bunker"),
    "ammo-shortage": msg("Ammo shortage"),
    fortified: msg("Fortified"),
    teg: "TEG",
    risiko: "RisiKo!",
  };
  return names[word] ?? word;
}

export function territoryName(place: number): string {
  return msg("Territory {}", grouped(place + 1));
}

export function stackName(place: number): string {
  return msg("Stack {}", grouped(place + 1));
}

export function traitsText({ traits }: Territory): string {
  return traits.map(nameOf).join(", ");
}

export function chanceText(chance: number, certain = false): string {
  return percent(chance, 1, certain);
}

export function fightingText(fighters: number): string {
  return plural("{} of them fights", "{} of them fight", fighters);
}
