// The maps that come with warcast.
import alliance from "../../../docs/examples/alliance.txt";
import ambush from "../../../docs/examples/ambush.txt";
import castile from "../../../docs/examples/castile.txt";
import island from "../../../docs/examples/island.txt";
import reconquest from "../../../docs/examples/reconquest.txt";
import { msg } from "../../report/page/language";

export const examples = [
  { name: "reconquest.txt", text: reconquest, title: () => msg("The classic exercise") },
  { name: "ambush.txt", text: ambush, title: () => msg("An ambush, and a way round") },
  { name: "castile.txt", text: castile, title: () => msg("Castile, with named villages") },
  { name: "alliance.txt", text: alliance, title: () => msg("An alliance, with mixed armies") },
  { name: "island.txt", text: island, title: () => msg("An island out of reach") },
];
