// Opens the link in the page's address. It asks first if that would change the user's map, rules or races.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { msg } from "../../report/page/language";
import { scripts, written } from "../races/store";
import { screen } from "../shell/screens";
import { download } from "../widgets/files";
import { draft, losesWork, replaceDraft, seed } from "./draft";
import { type Link, linkIn, linkPrefix } from "./link";
import { areRuleFlags, ruleTables } from "./rules";

const arrived = signal<Link | "damaged" | null>(null);

/** The link's scripts that the user does not have just as they are. */
function newRaces({ races }: Link): string[] {
  return Object.keys(races).filter((file) => scripts.value[file] !== races[file]);
}

/** The address loses its fragment, so that a reload does not open the link again. */
function settle(outcome: "damaged" | null): void {
  arrived.value = outcome;
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
}

function open(link: Link, races: string[]): void {
  scripts.value = { ...scripts.value, ...Object.fromEntries(races.map((file) => [file, link.races[file]])) };
  seed.value = link.seed;
  replaceDraft(link);
  settle(null);
}

async function receive(): Promise<void> {
  const fragment = location.hash;
  if (!fragment.startsWith(linkPrefix)) {
    return;
  }
  screen.value = "campaign";
  const link = linkIn(fragment);
  const tables = link && await ruleTables().catch(() => null);
  if (location.hash !== fragment) {
    return;
  }
  if (!link || !tables || !areRuleFlags(link.flags, tables)) {
    settle("damaged");
  } else if (losesWork(draft.value, link) || newRaces(link).length > 0) {
    arrived.value = link;
  } else {
    open(link, []);
  }
}

addEventListener("hashchange", () => void receive());
void receive();

function Offer({ link }: { link: Link }): JSX.Element {
  const holder = useRef<HTMLElement>(null);
  useEffect(() => holder.current?.focus(), [link]);
  const added = newRaces(link).filter((file) => !Object.hasOwn(written.value, file));
  const clashing = newRaces(link).filter((file) => !added.includes(file));
  const title = msg("Open the map in this link?");
  return (
    <section ref={holder} class="card stack link-offer" tabIndex={-1} aria-label={title}>
      <h2>{title}</h2>
      <div>
        <p>{msg("It carries the map {}, with its rules.", link.name.slice(0, 60))}</p>
        {losesWork(draft.value, link) && <p>{msg("Your own map will be set aside, and you can bring it back.")}</p>}
        {added.length > 0 && <p>{msg("It adds these races to yours: {}.", added.join(", "))}</p>}
      </div>
      {clashing.map((file) => (
        <p class="notice warning with-action">
          <span>{msg("Its race {} differs from yours of the same name, so the verdict may differ too.", file)}</span>
          <button class="link" onClick={() => download(file, written.value[file])}>{msg("Download mine")}</button>
        </p>
      ))}
      <div class="row">
        <button class="primary" onClick={() => open(link, added)}>
          {clashing.length > 0 ? msg("Open it, and keep my races") : msg("Open it")}
        </button>
        {clashing.length > 0 && (
          <button class="danger" onClick={() => open(link, newRaces(link))}>
            {msg("Open it, and replace my races")}
          </button>
        )}
        <button onClick={() => settle(null)}>{msg("Ignore the link")}</button>
      </div>
    </section>
  );
}

export function LinkArrival(): JSX.Element | null {
  if (arrived.value !== "damaged") {
    return arrived.value && <Offer link={arrived.value} />;
  }
  return (
    <p class="notice error with-action" role="alert">
      <span>{msg("This link is damaged or cut short, so nothing was opened. Copy it again, whole.")}</span>
      <button class="link" onClick={() => (arrived.value = null)}>{msg("Dismiss")}</button>
    </p>
  );
}
