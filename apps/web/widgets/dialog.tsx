import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { msg } from "../../report/page/language";

interface Props {
  title: string;
  /** Called however it is closed. It is open for as long as it is rendered, so stop rendering it then. */
  onClose: () => void;
  children?: ComponentChildren;
}

/** A modal dialog. Escape closes it, and the focus then goes back to where it was. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      <div class="stack">{children}</div>
    </dialog>
  );
}

export function closeDialog({ currentTarget }: { currentTarget: Element }): void {
  currentTarget.closest("dialog")?.close();
}

interface Question extends Props {
  /** The label of the button that goes ahead. */
  action: string;
  /** Called just after onClose. */
  onConfirm: () => void;
}

/** Asks before something is lost. */
export function Confirm({ title, action, onConfirm, onClose, children }: Question): JSX.Element {
  const confirmed = useRef(false);
  const confirm = (event: { currentTarget: Element }): void => {
    confirmed.current = true;
    closeDialog(event);
  };
  const close = (): void => {
    onClose();
    if (confirmed.current) {
      onConfirm();
    }
  };
  return (
    <Dialog title={title} onClose={close}>
      {children}
      <div class="row dialog-buttons">
        <button autofocus onClick={closeDialog}>{msg("Cancel")}</button>
        <button class="danger primary" onClick={confirm}>{action}</button>
      </div>
    </Dialog>
  );
}
