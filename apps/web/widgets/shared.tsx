import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  make: () => Node;
  /** The component is made again when one of these changes. */
  inputs: unknown[];
}

/** Shows one of the components that the app shares with `warcast report`, which are plain DOM. */
export function Shared({ make, inputs }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(make()), inputs);
  return <div ref={holder} class="shared" />;
}
