// What the app shows when the browser will not store, or a screen cannot be drawn.
import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { DownloadLog } from "../history/log_file";
import { Confirm } from "../widgets/dialog";
import { download } from "../widgets/files";
import { Icon } from "../widgets/icon";
import { storageTrouble, storedEntries } from "./storage";

export function StorageBanner(): JSX.Element | null {
  const cause = storageTrouble.value === "full"
    ? msg("This browser's storage is full.")
    : msg("This browser does not let warcast store anything.");
  return storageTrouble.value && (
    <div class="notice warning with-action storage-banner" role="alert">
      <p>
        <b>{cause}</b> {msg("You can go on, but new drafts and runs last only until you close or reload this tab.")}
      </p>
      <DownloadLog />
    </div>
  );
}

function ClearDrafts({ onClose }: { onClose: () => void }): JSX.Element {
  const save = (): void => download("warcast-drafts.txt", storedEntries().flat().join("\n"), "text/plain");
  const clear = (): void => {
    storedEntries().forEach(([key]) => localStorage.removeItem(key));
    location.reload();
  };
  return (
    <Confirm title={msg("Clear your drafts?")} action={msg("Clear the drafts")} onConfirm={clear} onClose={onClose}>
      <p>{msg("Your maps, races, exam, Risk battle and settings will be gone for good. Your history stays.")}</p>
      <button onClick={save}><Icon name="download" />{msg("Download them first")}</button>
    </Confirm>
  );
}

/** Stands in for a screen that throws, so that the frame and the other screens go on working. */
export function Boundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, tryAgain] = useErrorBoundary() as [Error | undefined, () => void];
  const [asking, setAsking] = useState(false);
  return error === undefined ? <>{children}</> : (
    <section class="card stack broken-screen" role="alert">
      <h1>{msg("This screen could not be shown")}</h1>
      <p>{msg("Your history is safe. If this keeps happening, a draft that the browser kept may be damaged.")}</p>
      <code class="hint">{String(error)}</code>
      <div class="row">
        <button class="primary" onClick={tryAgain}>{msg("Try again")}</button>
        <button class="danger" onClick={() => setAsking(true)}>{msg("Clear the drafts")}</button>
      </div>
      {asking && <ClearDrafts onClose={() => setAsking(false)} />}
    </section>
  );
}
