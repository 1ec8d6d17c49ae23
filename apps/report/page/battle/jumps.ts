// Finds a turn by a typed number. Few readers need it, so it is folded away.
import { jumpBoxes } from "../kit/controls";
import { html } from "../kit/dom";
import { grouped, msg, plural } from "../language";
import type { Timeline } from "./timeline";

/** A turn's number counts within the battle on show, and a seq within the whole run. Battles go by their place. */
export function turnFinder(
  timelines: Timeline[], onShow: () => number, open: (place: number, position: bigint) => void,
) {
  const goToTurn = (turn: bigint) => {
    const { turns } = timelines[onShow()].battle;
    const { position, found } = timelines[onShow()].nearest("turn", turn);
    if (turn < 1n || turn > BigInt(turns)) {
      return plural("There is no turn {1}: this battle has {0} turn.",
        "There is no turn {1}: this battle has {0} turns.", turns, grouped(turn));
    }
    if (found !== turn) {
      return msg("Turn {} was left out, to keep the page small. The nearest on the page is turn {}.",
        grouped(turn), grouped(found));
    }
    open(onShow(), position);
    return "";
  };
  const goToSeq = (seq: bigint) => {
    const { place, position, found } = timelines.map((timeline, at) => ({ place: at, ...timeline.nearest("seq", seq) }))
      .reduce((best, other) => (other.distance < best.distance ? other : best));
    if (found !== seq) {
      return msg("No turn on this page has seq {}: it is no turn, or it was left out. The nearest has seq {}.",
        String(seq), String(found));
    }
    open(place, position);
    return "";
  };
  const boxes = jumpBoxes([[msg("Go to turn"), goToTurn], [msg("Go to seq"), goToSeq]]);
  const inLog = html("p", { class: "hint" });
  return {
    element: html("details", { class: "finder" }, html("summary", {}, msg("Find a turn")), boxes.element, inLog),
    show(seq: bigint) {
      boxes.clear();
      inLog.textContent = seq > 0n ? msg("In the log, this turn has seq {}.", String(seq)) : "";
    },
  };
}
