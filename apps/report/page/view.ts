// A recorded run as a whole, as `warcast report` and the app both show it.
import { battlePlayer } from "./battle/battles";
import { card, html, leftOut } from "./kit/dom";
import { eventPlayer, seriesCard } from "./game/game";
import { msg } from "./language";
import { mapCard } from "./map/map";
import { itineraryCard, strengthCard } from "./map/march";
import { tableCard } from "./kit/tables";
import { verdict } from "./verdict";

function cards({ map, mapNote, march, battles, events, series, tables }: RunReport): HTMLElement {
  const player = battles && battles.list.length > 0 ? battlePlayer(battles) : undefined;
  const marched = march !== undefined && march.visits.length > 1;
  return html("div", { class: "cards" },
    map && mapCard(map),
    mapNote !== undefined && card("wide", msg("The map"), leftOut(mapNote)),
    marched && strengthCard(march),
    player?.element,
    marched && itineraryCard(march, player?.battleOpeners ?? new Map()),
    events && events.list.length > 0 && eventPlayer(events),
    ...(series?.list ?? []).map(seriesCard),
    leftOut(series?.note ?? ""),
    ...tables.list.map(tableCard),
    leftOut(tables.note));
}

function provenance(report: RunReport): HTMLElement {
  const { run, time, version, plugins, seed, cutNote } = report;
  return html("footer", { class: "hint" },
    html("p", {}, msg("Recorded at {} by warcast {}, with {}.", time, version, plugins),
      seed !== "" && " " + msg("Seed {}.", seed)),
    html("p", {}, cutNote !== "" && `${cutNote} `,
      msg("The log holds every event in full:"), " ", html("code", {}, `warcast replay ${run}`)));
}

export function reportView(report: RunReport): HTMLElement {
  return html("div", { class: "report" }, verdict(report), cards(report), provenance(report));
}
