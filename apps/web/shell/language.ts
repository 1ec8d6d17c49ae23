// Which language the app speaks: the one that the user chose, or else the browser's.
import { computed, effect } from "@preact/signals";
import { speak } from "../../report/page/language";
import { stored } from "./storage";

/** Empty until the user chooses. */
export const chosenLanguage = stored("language", "");

/** For "es-AR" it tries es_AR, and then es. */
function firstKnown(tags: readonly string[]): string {
  const codes = tags.flatMap((tag) => [tag.replace("-", "_"), tag.replace(/-.*/, "")]);
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export const languageCode = computed(() => firstKnown([chosenLanguage.value, ...navigator.languages]));

export function languageTag(code: string): string {
  return code.replace("_", "-");
}

/** A language's name for itself, such as "Español". */
export function ownName(code: string): string {
  const tag = languageTag(code);
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? code;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

effect(() => {
  speak(LANGUAGES[languageCode.value]);
  document.documentElement.lang = languageTag(languageCode.value);
});
