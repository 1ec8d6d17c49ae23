import type { JSX } from "preact";

/** Outlines on a grid of 24. */
const outlines = {
  campaign: "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  races: "M12 3l8 3v6c0 4.5-3.3 7.5-8 9-4.7-1.5-8-4.5-8-9V6zM8 13.5l4-4 4 4",
  risk: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.4 15.5h.1",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  castle: "M5 20V6h3v3h2.5V6h3v3H16V6h3v14zM10 20v-4h4v4",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  undo: "M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  end: "M4 6l6 6-6 6M11 6l6 6-6 6M20 6v12",
  class: "M2 9.5 12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15",
  history: "M4 12a8.5 8.5 0 1 0 2.5-6L4 8.5M4 4v4.5h4.5M12.5 7.5V12l3 2",
  language: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  about: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v5.5M12 7.5v.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  check: "M5 12.5l4.5 4.5L19 7.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  open: "M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z",
  delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  back: "M11 6l-6 6 6 6M5 12h14",
};

export type IconName = keyof typeof outlines;

/** Decoration only: words must stand beside it, or label what holds it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outlines[name]} /></svg>;
}
