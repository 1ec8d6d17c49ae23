import { stored } from "./storage";

export type ScreenName = "campaign" | "races" | "risk" | "class" | "history";

/** The screen on show. Setting it goes there. */
export const screen = stored<ScreenName>("screen", "campaign");
