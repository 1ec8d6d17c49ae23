// The ways to begin a race.
import type { JSX } from "preact";
import berserker from "../../../docs/examples/races/berserker.lua";
import bramble from "../../../docs/examples/races/bramble.lua";
import duelist from "../../../docs/examples/races/duelist.lua";
import leech from "../../../docs/examples/races/leech.lua";
import ogre from "../../../docs/examples/races/ogre.lua";
import viper from "../../../docs/examples/races/viper.lua";
import { msg } from "../../report/page/language";
import { OpenButton } from "../widgets/files";
import { Steps } from "../widgets/steps";
import { NameForm } from "./name_form";
import { written } from "./store";

function examples(): { name: string; text: string; about: string; emblem: string }[] {
  return [
    { name: "Duelist", text: duelist, about: msg("Sometimes finds a gap, and sometimes steps aside."),
      emblem: "M20 4 8 16M5 13c4 0 6 2 6 6M8 16l-4 4" },
    { name: "Viper", text: viper, about: msg("A weak bite, and a poison that lasts."),
      emblem: "M4 20h10a3 3 0 0 0 0-6H9a3.5 3.5 0 0 1 0-7h5M14 7c1-3 4-3 5 0-1 3-4 3-5 0M19 7h3" },
    { name: "Ogre", text: ogre, about: msg("Adds two dice to every blow."),
      emblem: "M4 19l8-12c3-5 10 1 5 5L5 20zM13 5l-1-2M19 6l2-2M19 11l2 1" },
    { name: "Berserker", text: berserker, about: msg("Swings twice in a row, and bleeds for it."),
      emblem: "M12 3v18M12 7c-3 0-4-1-6-3-3 3-3 7 0 10 2-2 3-3 6-3s4 1 6 3c3-3 3-7 0-10-2 2-3 3-6 3" },
    { name: "Bramble", text: bramble, about: msg("Sends a third of each blow back."),
      emblem: "M6 21c1-8 5-14 12-18M7 16l-4-3M9 13l6 2M11 9 9 4M14 6l6 2" },
    { name: "Leech", text: leech, about: msg("Drinks the health of its foe."),
      emblem: "M12 3c4 5 6 8 6 12a6 6 0 0 1-12 0c0-4 2-7 6-12M9 15a3 3 0 0 0 3 3" },
  ];
}

interface Props {
  onScript: (name: string, text: string) => void;
  onFiles: (files: File[]) => void;
}

export function Welcome({ onScript, onFiles }: Props): JSX.Element {
  const suggested = msg("Elves");
  return (
    <div class="race-welcome">
      <section class="card stack">
        <h2>{msg("Invent a race")}</h2>
        <p>{msg("A race is a few lines of Lua: its health, its damage, and what it does on its turn.")}</p>
        <Steps steps={[
          msg("Begin from a template that already fights."),
          msg("Change anything, and watch its odds follow."),
          msg("Find its fair value, and send it on a campaign."),
        ]} />
        <NameForm action={msg("Create the race")} initial={`${suggested}.lua` in written.value ? "" : suggested}
          onName={onScript} />
        <div class="row">
          <OpenButton multiple onFiles={onFiles}>{msg("Open a Lua file")}</OpenButton>
          <span class="hint">{msg("You can also drop it here.")}</span>
        </div>
      </section>
      <section class="card stack">
        <h2>{msg("Or begin from an example")}</h2>
        <ul class="race-examples">
          {examples().map(({ name, text, about, emblem }) => (
            <li>
              <button onClick={() => onScript(name, text)}>
                <svg viewBox="-6 -6 36 36" aria-hidden="true"><path d={emblem} /></svg>
                <span><b>{name}</b> <span class="hint">{about}</span></span>
              </button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
