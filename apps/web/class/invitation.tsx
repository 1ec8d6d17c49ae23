import type { ComponentChildren, JSX } from "preact";
import { Steps } from "../widgets/steps";

interface Props {
  title: string;
  steps: string[];
  children?: ComponentChildren;
}

/** Stands where an answer will be, and says how to get one. */
export function Invitation({ title, steps, children }: Props): JSX.Element {
  return (
    <section class="card stack class-invitation">
      <svg viewBox="0 0 160 112" aria-hidden="true">
        <rect x="34" y="12" width="70" height="92" rx="7" transform="rotate(-9 69 58)" />
        <rect x="54" y="6" width="72" height="96" rx="7" />
        <path d="M69 46 88 25l23 17-20 14zM67 76h26M67 87h18" />
        <circle class="own" cx="69" cy="46" r="5" />
        <circle class="ally" cx="88" cy="25" r="5" />
        <circle class="enemy" cx="111" cy="42" r="5" />
        <circle class="enemy" cx="91" cy="56" r="5" />
        <path class="class-tick" d="m100 82 6 6 11-14" />
      </svg>
      <h2>{title}</h2>
      <Steps steps={steps} />
      {children}
    </section>
  );
}
