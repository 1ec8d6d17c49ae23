// A map with its rules and races, as the fragment of an address: JSON, compressed by zlib, in base64url.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import type { Draft } from "./draft";

export interface Link extends Draft {
  seed: string;
  /** Scripts by file name. */
  races: Record<string, string>;
}

export const linkPrefix = "#map=";

/** Both limits hold on writing and on reading, so a small link cannot unpack into a huge one. */
const mostBytes = 1_000_000;
const mostCharacters = 100_000;

/** Null if it is too large for a link. */
export function fragmentOf(link: Link): string | null {
  const bytes = strToU8(JSON.stringify(link));
  if (bytes.length > mostBytes) {
    return null;
  }
  const base64 = btoa(strFromU8(zlibSync(bytes), true));
  const fragment = linkPrefix + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length > mostCharacters ? null : fragment;
}

/** A zlib stream ends in the checksum of its content, which fflate writes but does not check. */
function checksum(stream: Uint8Array): string {
  return stream.slice(-4).join();
}

function isLink({ name, text, flags, seed, races }: Link): boolean {
  return Array.isArray(flags) && Object.keys(races).every((file) => /^[^\x2f\\\p{C}]{1,100}\.lua$/u.test(file)) &&
    [name, text, seed, ...flags, ...Object.values(races)].every((value) => typeof value === "string") &&
    /^\d{1,19}$/.test(seed);
}

/** Null if it is damaged or too large. */
export function linkIn(fragment: string): Link | null {
  if (fragment.length > mostCharacters) {
    return null;
  }
  try {
    const packed = strToU8(atob(fragment.slice(linkPrefix.length).replaceAll("-", "+").replaceAll("_", "/")), true);
    const bytes = unzlibSync(packed, { out: new Uint8Array(mostBytes) });
    const link = JSON.parse(strFromU8(bytes)) as Link;
    return checksum(packed) === checksum(zlibSync(bytes, { level: 0 })) && isLink(link) ? link : null;
  } catch {
    return null;
  }
}
