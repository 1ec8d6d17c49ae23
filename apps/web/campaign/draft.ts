// The map that the user is working on.
import example from "../../../docs/examples/reconquest.txt";
import { stored } from "../shell/storage";

export interface Draft {
  /** The file's name. */
  name: string;
  text: string;
  /** The rule flags and --set, as words of a command line. */
  flags: string[];
}

export const draft = stored<Draft>("campaign", { name: "reconquest.txt", text: example, flags: [] });
