// An exam as it is printed: a page for each map, and the key.
import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { grouped, msg } from "../../report/page/language";
import type { Exam, March } from "./exam";

export function MapSheet({ exam, place }: { exam: Exam; place: number }): JSX.Element {
  const { name, picture, text } = exam.maps[place];
  return (
    <article class="exam-sheet">
      <header>
        <h3>{msg("Map {} of {}", grouped(place + 1), grouped(exam.maps.length))}</h3>
        <code>{name}</code>
      </header>
      <p class="exam-blanks"><span>{msg("Name")}</span><span>{msg("Date")}</span></p>
      <img src={picture} alt={msg("The drawing of {}", name)} />
      <pre>{text}</pre>
      <p class="exam-rules">{exam.rules}</p>
      <p class="exam-blanks"><span>{msg("Outcome")}</span><span>{msg("Survivors")}</span><span>{msg("Days")}</span></p>
    </article>
  );
}

function outcomeWord(outcome: string): string {
  const words: Record<string, string> = {
    victory: msg("Victory"), defeat: msg("Defeat"), stalemate: msg("Stalemate"), unreachable: msg("Unreachable"),
  };
  return words[outcome];
}

function KeyRow({ name, outcome, march }: { name: string; outcome: string; march: March }): JSX.Element {
  return (
    <tr>
      <td>{name}</td>
      <td>{outcome}</td>
      {[march.survivors, march.days].map((figure) => <td class="number">{figure === null ? "–" : grouped(figure)}</td>)}
      <td class="exam-route">{march.route.join(" → ")}</td>
    </tr>
  );
}

export function KeyTable({ exam }: { exam: Exam }): JSX.Element {
  return (
    <table class="exam-key">
      <thead>
        <tr>
          <th>{msg("Map")}</th><th>{msg("Outcome")}</th>
          <th class="number">{msg("Survivors")}</th><th class="number">{msg("Days")}</th>
          <th class="exam-route">{msg("Route")}</th>
        </tr>
      </thead>
      <tbody>
        {exam.maps.map(({ name, march, plan }) => (
          <>
            <KeyRow name={name} outcome={outcomeWord(march.outcome)} march={march} />
            {plan && <KeyRow name="" outcome={msg("Cheapest win")} march={plan} />}
          </>
        ))}
      </tbody>
    </table>
  );
}

/** While the caller is on show, the browser prints these pages in the place of the app. */
export function usePaper(exam: Exam, withKey: boolean): void {
  useEffect(() => {
    const paper = document.body.appendChild(document.createElement("div"));
    paper.className = "exam-paper";
    render(
      <>
        {exam.maps.map((_, place) => <MapSheet exam={exam} place={place} />)}
        {withKey && (
          <article class="exam-sheet">
            <header><h3>{msg("The key")}</h3><code>{msg("Seed: {}", exam.order.seed)}</code></header>
            <KeyTable exam={exam} />
            <p class="exam-rules">{exam.rules}</p>
          </article>
        )}
      </>,
      paper);
    return () => paper.remove();
  }, [exam, withKey]);
}
