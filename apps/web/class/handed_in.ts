// The files that a teacher hands in: the answers, and the maps that they name.
import { unzipSync } from "fflate";
import { msg } from "../../report/page/language";
import type { Files } from "../engine/job";
import { bytesOf } from "../widgets/files";

/** Its message is for the user. */
export class Refusal extends Error {}

export type Entry = [path: string, bytes: Uint8Array];

const mostMegabytes = 64;

/** A path that cannot lead out of the folder that it is put in. */
function contained(path: string): string {
  return path.normalize().split(/[\x2f\\]/).filter((part) => !["", ".", ".."].includes(part)).join("/");
}

/** A zip of a folder holds that folder, whose name the answers do not give. */
function withoutTopFolder(entries: Entry[]): Entry[] {
  const top = `${entries[0]?.[0].split("/")[0]}/`;
  return entries.every(([path]) => path.startsWith(top))
    ? entries.map(([path, bytes]) => [path.slice(top.length), bytes])
    : entries;
}

function tooLarge(name: string): Refusal {
  return new Refusal(msg("{} is past the limit of {} MB.", name, String(mostMegabytes)));
}

function unzipped(name: string, zip: Uint8Array): Entry[] {
  let size = 0;
  let files: Files<Uint8Array>;
  try {
    files = unzipSync(zip, {
      filter: (file) => (size += file.originalSize) <= mostMegabytes << 20 && !/^__MACOSX|[\x2f\\]$/.test(file.name),
    });
  } catch {
    throw new Refusal(msg("{} is damaged, or is not a zip file.", name));
  }
  if (size > mostMegabytes << 20) {
    throw tooLarge(name);
  }
  return withoutTopFolder(Object.entries(files).map(([path, bytes]) => [contained(path), bytes]));
}

/** Opens the zips among the files. Throws a Refusal. */
export async function entriesOf(files: File[]): Promise<Entry[]> {
  const lists = await Promise.all(files.map(async (file): Promise<Entry[]> => {
    if (file.size > mostMegabytes << 20) {
      throw tooLarge(file.name);
    }
    const bytes = await bytesOf(file).catch(() => {
      throw new Refusal(msg("{} cannot be read. If it is a folder, drop the files in it, or a zip of it.", file.name));
    });
    return /\.zip$/i.test(file.name) ? unzipped(file.name, bytes) : [[contained(file.name), bytes]];
  }));
  return lists.flat().filter(([path]) => path !== "");
}

/** A workbook counts, so that the engine can say how to save it. An exam's key does not. */
export function holdsAnswers([path]: Entry): boolean {
  return /\.(csv|tsv|xlsx?|ods)$/i.test(path) && !/(^|\/)key\.csv$/.test(path);
}
