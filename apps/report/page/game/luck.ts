// How lucky a battle was: a judgement, and where its ending stands among all that it could have had.
import { html } from "../kit/dom";
import { msg, percent } from "../language";

/** A side was lucky, or very lucky, if at most this share of battles goes as well for it. */
const lucky = 0.3;
const veryLucky = 0.1;

function judge({ better, same, worse, attacker, defender }: Luck): [judgement: string, reason: string] {
  const share = same + Math.min(better, worse);
  if (share > lucky) {
    return [msg("Neither side was lucky."), msg("This is an ordinary ending for such a battle.")];
  }
  const rarity = percent(share, share < 0.01 ? 2 : 0);
  const player = better < worse ? attacker : defender;
  if (player) {
    return [share > veryLucky ? msg("{} was lucky.", player) : msg("{} was very lucky.", player),
      msg("Only {} of such battles go at least this well for {}.", rarity, player)];
  }
  return better < worse
    ? [share > veryLucky ? msg("The attacker was lucky.") : msg("The attacker was very lucky."),
      msg("Only {} of such battles go at least this well for the attacker.", rarity)]
    : [share > veryLucky ? msg("The defender was lucky.") : msg("The defender was very lucky."),
      msg("Only {} of such battles go at least this well for the defender.", rarity)];
}

export function luckBar(luck: Luck): HTMLElement {
  const [judgement, reason] = judge(luck);
  const part = (name: "better" | "same" | "worse") => {
    const made = html("span", { class: `luck-${name}` });
    made.style.flexGrow = String(1000 * luck[name]);
    return luck[name] > 0 || name === "same" ? made : undefined;
  };
  const pointer = html("span", {}, msg("this battle"));
  const scale = html("div", { class: "luck-scale", "aria-hidden": "true" },
    html("div", { class: "luck-pointer" }, pointer),
    html("div", { class: "luck-bar" }, part("better"), part("same"), part("worse")),
    html("div", { class: "luck-ends" },
      html("span", {}, luck.attacker ? msg("better for {}", luck.attacker) : msg("better for the attacker")),
      html("span", {}, luck.defender ? msg("better for {}", luck.defender) : msg("better for the defender"))));
  scale.style.setProperty("--at", `${100 * (luck.better + luck.same / 2)}%`);
  return html("div", { class: "luck" },
    html("div", {}, html("p", { class: "luck-judgement" }, judgement), html("p", { class: "hint" }, reason)), scale);
}
