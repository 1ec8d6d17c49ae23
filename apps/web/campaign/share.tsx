// The link to the map on show, ready to copy.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { scripts } from "../races/store";
import { draft, seed } from "./draft";
import { fragmentOf } from "./link";

export function Share(): JSX.Element {
  const link = { ...draft.value, seed: seed.value, races: scripts.value };
  const fragment = useMemo(() => fragmentOf(link), [draft.value, seed.value, scripts.value]);
  const [outcome, setOutcome] = useState("");
  useEffect(() => setOutcome(""), [fragment]);
  if (fragment === null) {
    return <p class="notice warning" role="alert">{msg("This is too large for a link. Download the map instead.")}</p>;
  }
  const address = location.href.replace(/#.*/, "") + fragment;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome(msg("The link is copied."));
    } catch {
      setOutcome(msg("The browser would not copy it. Select the link, and copy it yourself."));
    }
  };
  const races = Object.keys(link.races).join(", ");
  return (
    <div class="share">
      <input readOnly aria-label={msg("Link to this map")} value={address}
        onFocus={(event) => event.currentTarget.select()} />
      <button onClick={copy}>{msg("Copy")}</button>
      <p class="hint">
        <b role="status">{outcome}</b>{" "}
        {races === ""
          ? msg("The link carries the map and its rules.")
          : msg("The link carries the map, its rules and your races: {}.", races)}{" "}
        {location.protocol === "file:" &&
          msg("It points to a file on this device. Others can put its part from # onwards after their own address.")}
      </p>
    </div>
  );
}
