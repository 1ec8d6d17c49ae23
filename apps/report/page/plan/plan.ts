// A plan: the usual route beside the winning one, and then the other ways to win.
import { card, type Child, html } from "../kit/dom";
import { figures } from "../kit/figures";
import { msg } from "../language";
import { stopKey } from "../map/stops";

function remarkList(sentences: Sentence[]): Child {
  return sentences.length > 0 && html("ul", { class: "plan-remarks" },
    ...sentences.map(({ text, tone }) => html("li", { class: tone === "doubtful" ? "notice warning" : "" }, text)));
}

function outcomeCard(title: string, outcome: string, tone: Sentence["tone"], ...children: Child[]): HTMLElement {
  return card(`plan-route ${tone}`, title, html("p", { class: "plan-outcome" }, outcome), ...children);
}

function routeCard(title: string, route: PlanRoute, closing: Sentence[] = []): HTMLElement {
  const villages = route.villages.map(({ name, fails }) =>
    html("li", { class: fails ? "fails" : "" },
      html("span", { class: "chip" }, fails && stopKey("defeat"), html("bdi", {}, name))));
  return outcomeCard(title, route.outcome, route.tone,
    html("ol", { class: "plan-villages", "aria-label": msg("Villages on the route") }, ...villages),
    figures(route.figures), remarkList([...route.remarks, ...closing]));
}

/** Nothing, unless the run is a plan with routes to show. */
export function planCards({ plan }: RunReport): HTMLElement | false {
  if (!plan) {
    return false;
  }
  const { fastest, usual, winning, impossible, closing, otherWays } = plan;
  const usualTitle = fastest ? msg("The usual route: the fastest") : msg("The usual route: the shortest");
  const title = usual ? msg("The winning route") : msg("The usual route is the winning one");
  return html("div", { class: "plan" },
    usual !== null && routeCard(usualTitle, usual),
    winning
      ? routeCard(title, winning, closing)
      : outcomeCard(title, impossible ? msg("There is none") : msg("None was found"), "faint",
        impossible && html("p", {}, msg("The search ruled out every route.")), remarkList(closing)),
    otherWays.length > 0 && card("other-ways", msg("Other ways to win"),
      html("p", { class: "hint" }, msg("By the usual route, with another army.")), figures(otherWays)));
}
