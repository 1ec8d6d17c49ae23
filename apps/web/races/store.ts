// The races that the user has written. Every screen plays with them.
import { batch, computed } from "@preact/signals";
import type { Job } from "../engine/job";
import { stored } from "../shell/storage";

type Scripts = Record<string, string>;

/** The last version of each script that worked, by file name, such as "Elves.lua". */
export const scripts = stored<Scripts>("races", {});

/** Edits that are not known to work. Only the Races screen sees them, so a broken one spoils no other. */
const drafts = stored<Scripts>("race-drafts", {});

/** Each script as the user left it. */
export const written = computed<Scripts>(() => ({ ...scripts.value, ...drafts.value }));

const folder = "races";

function without(all: Scripts, file: string): Scripts {
  return Object.fromEntries(Object.entries(all).filter(([name]) => name !== file));
}

function withScripts(job: Job, all: Scripts): Job {
  const files = Object.entries(all).map(([name, text]) => [`${folder}/${name}`, text] as const);
  if (files.length === 0) {
    return job;
  }
  return { ...job, words: [...job.words, "--plugins", folder], files: { ...Object.fromEntries(files), ...job.files } };
}

/** The same job, with the user's races loaded as plugins. */
export function withRaces(job: Job): Job {
  return withScripts(job, scripts.value);
}

/** The same job, with all of the user's races but one. */
export function withOtherRaces(job: Job, file: string): Job {
  return withScripts(job, without(scripts.value, file));
}

/** A name like the one wanted that no script has, and that is neither a path nor a flag. */
export function freeFileName(wanted: string): string {
  const stem = wanted.normalize().replace(/\.lua$/i, "").replace(/^-|[^\p{L}\p{M}\p{N}_-]/gu, "_").slice(0, 60) || "_";
  const taken = new Set(Object.keys(written.value).map((name) => name.toLowerCase()));
  let file = `${stem}.lua`;
  for (let copy = 2; taken.has(file.toLowerCase()); copy++) {
    file = `${stem}-${copy}.lua`;
  }
  return file;
}

export function edit(file: string, text: string): void {
  if (written.value[file] !== text) {
    drafts.value = { ...drafts.value, [file]: text };
  }
}

/** Lets the other screens play with that text, or keeps it from them. It does nothing if the user has typed since. */
export function settle(file: string, text: string, works: boolean): void {
  if (written.value[file] !== text) {
    return;
  }
  batch(() => {
    drafts.value = works ? without(drafts.value, file) : { ...drafts.value, [file]: text };
    if (works !== (scripts.value[file] === text)) {
      scripts.value = works ? { ...scripts.value, [file]: text } : without(scripts.value, file);
    }
  });
}

export function remove(file: string): void {
  batch(() => {
    scripts.value = without(scripts.value, file);
    drafts.value = without(drafts.value, file);
  });
}
