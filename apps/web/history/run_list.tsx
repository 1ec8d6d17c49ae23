// The recorded runs, under the days on which they were made.
import type { JSX } from "preact";
import { emblem } from "../../report/page/kit/emblem";
import { msg } from "../../report/page/language";
import { kindOf } from "../../report/page/verdict";
import { screen } from "../shell/screens";
import { Icon } from "../widgets/icon";
import { Shared } from "../widgets/shared";
import type { Entry } from "./runs";

const tones = new Map<string, Tone>([["victory", "good"], ["defeat", "bad"], ["impossible", "bad"],
  ["attacker", "doubtful"], ["defender", "doubtful"]]);

/** The day and the hour, by the reader's clock. A log may come from anywhere, so a time may be no date at all. */
function friendly(time: string): { day: string; hour: string } {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) {
    return { day: msg("Undated"), hour: time };
  }
  const { lang } = document.documentElement;
  const daysAgo = Math.round((new Date().setHours(0, 0, 0, 0) - new Date(date).setHours(0, 0, 0, 0)) / 86_400_000);
  const day = daysAgo === 0 || daysAgo === 1
    ? new Intl.RelativeTimeFormat(lang, { numeric: "auto" }).format(-daysAgo, "day")
    : date.toLocaleDateString(lang, { dateStyle: "full" });
  return { day, hour: date.toLocaleTimeString(lang, { timeStyle: "short" }) };
}

function byDay(entries: Entry[]): [string, Entry[]][] {
  const days = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { day } = friendly(entry.time);
    days.set(day, [...(days.get(day) ?? []), entry]);
  }
  return [...days];
}

interface Actions {
  onReplay: (entry: Entry) => void;
  onDelete: (entry: Entry) => void;
  /** While the user picks several runs, each has a tick box in place of its button to delete. */
  picking?: { has: (entry: Entry) => boolean; toggle: (entry: Entry) => void };
}

function RunRow({ entry, onReplay, onDelete, picking }: Actions & { entry: Entry }): JSX.Element {
  const tone = tones.get(entry.outcome) ?? "plain";
  const run = String(entry.run);
  return (
    <li data-tone={tone}>
      <button class="run-entry" data-run={run} onClick={() => onReplay(entry)}>
        <Shared make={() => emblem(tone)} inputs={[tone]} />
        <span>
          <strong>{entry.headline}</strong>{" "}
          <span class="hint"><b>{kindOf(entry.command)}</b> · {entry.subject}</span>
        </span>{" "}
        <span class="hint"><span>{friendly(entry.time).hour}</span> <span>{msg("run {}", run)}</span></span>
      </button>
      {picking ? (
        <label class="run-tick">
          <input type="checkbox" aria-label={msg("Select run {}", run)} checked={picking.has(entry)}
            onChange={() => picking.toggle(entry)} />
        </label>
      ) : (
        <button class="quiet" aria-label={msg("Delete run {}", run)} onClick={() => onDelete(entry)}>
          <Icon name="delete" />
        </button>
      )}
    </li>
  );
}

export function RunList({ entries, ...actions }: Actions & { entries: Entry[] }): JSX.Element {
  return (
    <>
      {byDay(entries).map(([day, ofDay]) => (
        <section key={day} class="run-day">
          <h2>{day}</h2>
          <ul class="card">{ofDay.map((entry) => <RunRow key={entry.run} entry={entry} {...actions} />)}</ul>
        </section>
      ))}
    </>
  );
}

export function NoRuns(): JSX.Element {
  return (
    <section class="card stack no-runs">
      <Shared make={() => emblem("plain")} inputs={[]} />
      <h2>{msg("No runs yet")}</h2>
      <p>
        {msg("Keep a campaign or finish a Risk battle, and you can replay it here.")}{" "}
        {msg("You can also drop in a log from the command line.")}
      </p>
      <div class="row">
        <button class="primary" onClick={() => (screen.value = "campaign")}>{msg("Predict a campaign")}</button>
        <button onClick={() => (screen.value = "risk")}>{msg("Fight a Risk battle")}</button>
      </div>
    </section>
  );
}
