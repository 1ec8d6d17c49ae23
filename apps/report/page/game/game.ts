// The cards of a game's run. They know no game's rules.
import { eventPlayer } from "./events";
import { chart } from "../kit/chart";
import { card, leftOut, type Child } from "../kit/dom";
import { msg } from "../language";
import { luckBar } from "./luck";
import { wavePlayer } from "./wave_player";

/** The wave player lists a few events that are no waves. A game with more gets the player that takes any. */
const mostAsides = 4;

function seriesCard(series: Series): HTMLElement {
  return card("wide series", series.title, chart(series).element, leftOut(series.note));
}

export function gameCards({ events, series, luck }: RunReport): Child[] {
  if (!events || !series) {
    return [];
  }
  const others = events.list.filter(({ wave, told }) => !wave && !told).length;
  const inWaves = events.list.some(({ wave }) => wave) && others <= mostAsides;
  return [
    luck && card("wide luck-card", msg("Luck"), luckBar(luck)),
    inWaves ? wavePlayer(events, series.list[0]) : others > 0 && eventPlayer(events),
    ...series.list.slice(inWaves ? 1 : 0).map(seriesCard),
    leftOut(series.note),
  ];
}
