import "./risk.css";

import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import { battle } from "./battle";
import { Fight } from "./fight";
import { Planner } from "./planner";

export function RiskScreen(): JSX.Element {
  return (
    <>
      <h1 class="visually-hidden">{msg("Risk")}</h1>
      {battle.value ? <Fight key={battle.value.seed} fought={battle.value} /> : <Planner />}
    </>
  );
}
