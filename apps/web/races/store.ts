// The races that the user has written. Every screen plays with them.
import { computed } from "@preact/signals";
import type { Job } from "../engine/job";
import { stored } from "../shell/storage";

/** Scripts by file name, such as "Elves.lua". */
export const scripts = stored<Record<string, string>>("races", {});

const folder = "races";

const files = computed(() => Object.entries(scripts.value).map(([name, text]) => [`${folder}/${name}`, text] as const));

/** The same job, with the user's races loaded as plugins. */
export function withRaces(job: Job): Job {
  if (files.value.length === 0) {
    return job;
  }
  const words = [...job.words, "--plugins", folder];
  return { ...job, words, files: { ...Object.fromEntries(files.value), ...job.files } };
}
