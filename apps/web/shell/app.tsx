import type { JSX } from "preact";
import { msg } from "../../report/page/language";
import { CampaignScreen } from "../campaign/screen";
import { ClassScreen } from "../class/screen";
import { HistoryScreen } from "../history/screen";
import { RacesScreen } from "../races/screen";
import { RiskScreen } from "../risk/screen";
import { chosenLanguage, languageCode } from "./language";
import { screen, type ScreenName } from "./screens";

function screens(): { name: ScreenName; title: string; Body: () => JSX.Element }[] {
  return [
    { name: "campaign", title: msg("Campaign"), Body: CampaignScreen },
    { name: "races", title: msg("Races"), Body: RacesScreen },
    { name: "risk", title: msg("Risk"), Body: RiskScreen },
    { name: "class", title: msg("Class"), Body: ClassScreen },
    { name: "history", title: msg("History"), Body: HistoryScreen },
  ];
}

/** A change of language builds everything anew, so that every answer is asked for again. */
export function App(): JSX.Element {
  const { Body } = screens().find(({ name }) => name === screen.value) ?? screens()[0];
  return (
    <div key={languageCode.value}>
      <header class="top">
        <b>warcast</b>
        <nav>
          {screens().map(({ name, title }) => (
            <button aria-current={name === screen.value ? "page" : undefined} onClick={() => (screen.value = name)}>
              {title}
            </button>
          ))}
        </nav>
        <select aria-label={msg("Language")} value={languageCode.value}
          onChange={(event) => (chosenLanguage.value = event.currentTarget.value)}>
          {Object.keys(LANGUAGES).map((code) => <option value={code}>{code}</option>)}
        </select>
      </header>
      <main class="screen"><Body /></main>
    </div>
  );
}
