import { battlePlayer } from "./battles.js";
import { runReport } from "./document.js";
import { card, html, leftOut } from "./dom.js";
import { eventPlayer, seriesCard } from "./game.js";
import { msg } from "./language.js";
import { mapCard } from "./map.js";
import { itineraryCard, strengthCard } from "./march.js";
import { tableCard } from "./tables.js";
import { verdict } from "./verdict.js";

/** @param {RunReport} report */
function cards({ map, mapNote, march, battles, events, series, tables }) {
  const player = battles && battles.list.length > 0 ? battlePlayer(battles) : undefined;
  const marched = march !== undefined && march.visits.length > 1;
  return html("main", {},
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

/** @param {RunReport} report */
function provenance(report) {
  const { run, time, version, plugins, seed, cutNote } = report;
  return html("footer", { class: "hint" },
    html("p", {}, msg("Recorded at {} by warcast {}, with {}.", time, version, plugins),
      seed !== "" && " " + msg("Seed {}.", seed)),
    html("p", {}, cutNote !== "" && `${cutNote} `,
      msg("The log holds every event in full:"), " ", html("code", {}, `warcast replay ${run}`)));
}

document.body.append(verdict(runReport), cards(runReport), provenance(runReport));
