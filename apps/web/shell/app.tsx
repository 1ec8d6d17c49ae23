// The frame around every screen.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { msg } from "../../report/page/language";
import { CampaignScreen } from "../campaign/screen";
import { ClassScreen } from "../class/screen";
import { HistoryScreen } from "../history/screen";
import { RacesScreen } from "../races/screen";
import { RiskScreen } from "../risk/screen";
import { Icon } from "../widgets/icon";
import { About } from "./about";
import { Boundary, StorageBanner } from "./faults";
import { chosenLanguage, languageCode, languageTag, ownName } from "./language";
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

function Navigation({ current }: { current: ScreenName }): JSX.Element {
  return (
    <nav>
      {screens().map(({ name, title }) => (
        <button aria-current={name === current ? "page" : undefined} onClick={() => (screen.value = name)}>
          <Icon name={name} /><span>{title}</span>
        </button>
      ))}
    </nav>
  );
}

function LanguageSwitch(): JSX.Element {
  return (
    <div class="language-switch">
      <Icon name="language" />
      <select aria-label={msg("Language")} value={languageCode.value}
        onChange={(event) => (chosenLanguage.value = event.currentTarget.value)}>
        {Object.keys(LANGUAGES).map((code) => <option value={code} lang={languageTag(code)}>{ownName(code)}</option>)}
      </select>
    </div>
  );
}

/** A change of language builds the screen anew, so that every answer is asked for again. */
export function App(): JSX.Element {
  const { name, title, Body } = screens().find((known) => known.name === screen.value) ?? screens()[0];
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · warcast`;
    scrollTo(0, 0);
  }, [title]);
  return (
    <>
      <header class="app-bar">
        {/* It is a button because the address's fragment belongs to shared links. */}
        <button class="skip-link primary" onClick={() => main.current?.focus()}>{msg("Skip to the content")}</button>
        <span class="wordmark">warcast</span>
        <Navigation current={name} />
        <LanguageSwitch />
        <About />
      </header>
      <main ref={main} key={languageCode.value} class="app-screen" tabIndex={-1}>
        <StorageBanner />
        <Boundary key={name}><Body /></Boundary>
      </main>
    </>
  );
}
