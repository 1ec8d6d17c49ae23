// Picking several runs, and the question that comes before any run is deleted.
import type { JSX } from "preact";
import { msg, plural } from "../../report/page/language";
import { Confirm } from "../widgets/dialog";
import { Icon } from "../widgets/icon";
import type { Entry } from "./runs";

interface BarProps {
  picked: Entry[];
  onAll: () => void;
  onDelete: () => void;
  onDone: () => void;
}

export function PickingBar({ picked, onAll, onDelete, onDone }: BarProps): JSX.Element {
  return (
    <div class="card row picking-bar">
      <span role="status">{plural("{} run selected", "{} runs selected", picked.length)}</span>
      <button class="quiet" onClick={onAll}>{msg("Select all shown")}</button>
      <button class="danger" disabled={picked.length === 0} onClick={onDelete}>
        <Icon name="delete" />{msg("Delete")}
      </button>
      <button onClick={onDone}>{msg("Cancel")}</button>
    </div>
  );
}

interface ConfirmProps {
  doomed: Entry[];
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDeletion({ doomed, ...actions }: ConfirmProps): JSX.Element {
  const [first] = doomed;
  const several = doomed.length > 1;
  const title = several
    ? plural("Delete {} run?", "Delete {} runs?", doomed.length)
    : msg("Delete run {}?", String(first.run));
  return (
    <Confirm title={title} action={msg("Delete")} {...actions}>
      {several
        ? <p>{msg("Runs {}", doomed.map(({ run }) => run).join(", "))}</p>
        : <p><b>{first.headline}</b><br /><span class="hint">{first.subject}</span></p>}
      <p>{msg("This cannot be undone.")}</p>
    </Confirm>
  );
}
