// A recorded run as a whole, as `warcast report` and the app both show it.
import { battlePlayer } from "./battle/battles";
import { card, html, leftOut } from "./kit/dom";
import { gameCards } from "./game/game";
import { msg } from "./language";
import { mapCard } from "./map/map";
import { itineraryCard, strengthCard } from "./map/march";
import { planCards } from "./plan/plan";
import { tableCard } from "./kit/tables";
import { verdict, type ViewOptions } from "./verdict";

function cards(report: RunReport): HTMLElement {
  const { map, mapNote, march, battles } = report;
  const player = battles && battles.list.length > 0 ? battlePlayer(battles) : undefined;
  const marched = march !== undefined && march.visits.length > 1;
  return html("div", { class: "cards" },
    map && mapCard(map, march),
    mapNote !== undefined && card("wide", msg("The map"), leftOut(mapNote)),
    marched && strengthCard(march),
    marched && itineraryCard(march, player?.battleOpeners ?? new Map()),
    player?.element,
    ...gameCards(report));
}

export function tableCards({ tables }: RunReport): HTMLElement {
  return html("div", { class: "cards" }, ...tables.list.map(tableCard), leftOut(tables.note));
}

/** A log may come from anywhere, so a time that is no date is shown as it is. */
function friendlyDate(time: string): string {
  const date = new Date(time);
  const { lang } = document.documentElement;
  return Number.isNaN(date.getTime()) ? time : date.toLocaleDateString(lang, { dateStyle: "long" });
}

export function provenance({ run, time, version, plugins, seed, cutNote }: RunReport): HTMLElement {
  return html("footer", { class: "provenance hint" },
    html("p", {}, msg("Recorded on {} by warcast {}, with {}.", friendlyDate(time), version, plugins),
      seed !== "" && " " + msg("Seed {}.", seed)),
    html("p", {}, cutNote !== "" && `${cutNote} `,
      msg("The log holds every event in full:"), " ", html("code", {}, `warcast replay ${run}`)));
}

export function reportView(report: RunReport, { recorded = true }: ViewOptions = {}): HTMLElement {
  return html("div", { class: "report" },
    verdict(report, { recorded }), planCards(report), cards(report), tableCards(report),
    recorded ? provenance(report) : leftOut(report.cutNote));
}
