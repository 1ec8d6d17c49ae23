import { gunzipSync, strFromU8, strToU8 } from "fflate";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { msg } from "../../report/page/language";
import { useAnswer } from "../engine/use_work";
import type { Notice } from "../notices";
import { closeDialog, Dialog } from "../widgets/dialog";
import { Icon } from "../widgets/icon";

function unpackNotices(): Notice[] {
  const packed = strToU8(atob(document.getElementById("notices")?.textContent ?? ""), true);
  return JSON.parse(strFromU8(gunzipSync(packed))) as Notice[];
}

function AboutDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const version = useAnswer({ words: ["--version"] }, []).result?.output ?? "warcast";
  const notices = useMemo(unpackNotices, []);
  return (
    <Dialog title={msg("About warcast")} onClose={onClose}>
      <p class="wordmark">{version}</p>
      <p>{msg("warcast predicts fantasy campaigns and Risk battles, with the same engine as its command line.")}</p>
      <p>{msg("It is all in this one file, and works offline. Your maps, races and runs never leave this browser.")}</p>
      <details class="notices">
        <summary>{msg("The libraries in it, and their licences")}</summary>
        {notices.map(({ library, text }) => <details lang="en"><summary>{library}</summary><pre>{text}</pre></details>)}
      </details>
      <div class="row dialog-buttons"><button class="primary" onClick={closeDialog}>{msg("Close")}</button></div>
    </Dialog>
  );
}

export function About(): JSX.Element {
  const [open, setOpen] = useState(false);
  const title = msg("About warcast");
  return (
    <>
      <button class="quiet about-button" aria-label={title} title={title} onClick={() => setOpen(true)}>
        <Icon name="about" />
      </button>
      {open && <AboutDialog onClose={() => setOpen(false)} />}
    </>
  );
}
