// The battle on the table: how it stands, its last wave, and the buttons under the thumb.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { luckBar } from "../../report/page/game/luck";
import { waveView } from "../../report/page/game/wave";
import { waveTable } from "../../report/page/game/wave_table";
import { grouped, msg, plural } from "../../report/page/language";
import { jsonOf, useLiveWork } from "../engine/use_work";
import { CommandLine } from "../widgets/command_line";
import { Shared } from "../widgets/shared";
import { Diagnostics, WorkStatus } from "../widgets/status";
import { battle, type Battle, jobOf, look, phaseOf, type Standing } from "./battle";
import { ChanceBar } from "./chance_bar";
import { Ending } from "./ending";
import { Moves } from "./moves";
import { chanceText, fightingText, traitsText } from "./names";

function Score({ standing }: { standing: Standing }): JSX.Element {
  const { attackers, defenders, attacker, defender, rules: { reserve } } = standing;
  return (
    <p class="risk-score">
      <span class="risk-attack">
        {attacker && <small>{attacker}</small>}{" "}
        <b>{plural("{} attacker", "{} attackers", attackers + reserve)}</b>{" "}
        {reserve > 0 && <small>{fightingText(attackers)}</small>}
      </span>{" "}
      <span class="risk-defence">
        {defender && <small>{defender}</small>}{" "}
        <b>{plural("{} defender", "{} defenders", defenders)}</b>
      </span>
    </p>
  );
}

function endingText({ winner, retreated, attacker, defender, broken_off_by: rule }: Standing): string {
  if (rule === "until") {
    return msg("The defence is worn down");
  }
  if (retreated) {
    return attacker ? msg("{} retreats", attacker) : msg("The attacker retreats");
  }
  if (winner === "attacker") {
    return attacker ? msg("{} takes the territory", attacker) : msg("The territory is taken");
  }
  return defender ? msg("{} holds the territory", defender) : msg("The defence holds");
}

function Prospect({ next }: { next: NonNullable<Standing["next_wave"]> }): JSX.Element {
  const { win, certain, worn_down: wornDown } = next;
  return (
    <>
      <p class="risk-chance">
        <b>{wornDown === undefined ? chanceText(win, certain) : chanceText(wornDown)}</b>{" "}
        <span>{wornDown === undefined ? msg("to win from here") : msg("to wear them down from here")}</span>
      </p>
      <ChanceBar chance={wornDown ?? win} />
    </>
  );
}

function Headline({ fought, standing }: { fought: Battle; standing: Standing }): JSX.Element {
  const { territories, place } = fought;
  const next = phaseOf(fought, standing) === "fighting" ? standing.next_wave : undefined;
  const setting = [
    territories.length > 1 && msg("Territory {} of {}", grouped(place + 1), grouped(territories.length)),
    traitsText(territories[place]),
    standing.waves > 0 && plural("{} wave fought", "{} waves fought", standing.waves),
  ];
  return (
    <section class="card risk-headline" role="status">
      <p class="hint">{setting.filter(Boolean).join(" · ") || msg("Before the first wave")}</p>
      {next ? <Prospect next={next} /> : <h2>{endingText(standing)}</h2>}
      <Score standing={standing} />
      {standing.broken_off_by && <p class="hint">{msg("A rule for stopping ends the attack.")}</p>}
    </section>
  );
}

function Story({ report, isOver }: { report: RunReport; isOver: boolean }): JSX.Element {
  const { events, luck } = report;
  const waves = events?.list.flatMap(({ wave }) => (wave && !wave.undone ? [wave] : [])) ?? [];
  const last = waves.at(-1);
  return (
    <>
      {isOver && luck && <div class="card"><Shared make={() => luckBar(luck)} inputs={[report]} /></div>}
      {last && <div class="card risk-wave"><Shared make={() => waveView(last)} inputs={[report]} /></div>}
      {!last && !isOver && (
        <p class="risk-invitation">{msg("Roll the dice here, or throw real ones and tap them in.")}</p>
      )}
      {waves.length > 1 && (
        <details>
          <summary>{msg("Every wave")}</summary>
          {events?.note && <p class="hint">{events.note}</p>}
          <Shared make={() => waveTable(waves).element} inputs={[report]} />
        </details>
      )}
    </>
  );
}

export function Fight({ fought }: { fought: Battle }): JSX.Element {
  const work = useLiveWork(async (control) => ({ seen: fought, answer: await look(fought, control) }),
    [fought.typed?.length]);
  useEffect(() => scrollTo(0, 0), []);
  const { seen = fought, answer = null } = work.result ?? {};
  const standing = jsonOf<Standing>(answer);

  if (!standing) {
    return (
      <div class="risk-fight">
        <Diagnostics list={answer?.diagnostics} />
        <WorkStatus work={work} />
        {work.state !== "busy" && work.state !== "idle" && (
          <button onClick={() => (battle.value = null)}>{msg("Leave this battle")}</button>
        )}
      </div>
    );
  }
  const phase = phaseOf(seen, standing);
  return (
    <div class="risk-fight">
      <Headline fought={seen} standing={standing} />
      {answer?.report && <Story report={answer.report} isOver={phase === "over"} />}
      <CommandLine words={jobOf(seen).words} />
      <div class="risk-dock">
        <WorkStatus work={work} />
        {phase === "over"
          ? <Ending fought={{ ...seen, recorded: fought.recorded }} standing={standing} />
          : <Moves fought={seen} standing={standing} />}
      </div>
    </div>
  );
}
