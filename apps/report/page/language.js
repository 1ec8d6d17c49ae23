// The reader's language. xgettext finds sentences by the names msg and plural, but not inside a template literal.
import { runReport } from "./document.js";

const { thousands, translations } = runReport.language;

/** @param {Exact | bigint} number */
export function grouped(number) {
  return BigInt(number).toLocaleString("en").replaceAll(",", thousands);
}

/**
 * Puts values for `{}`, or for `{0}` and `{1}` in any order.
 * @param {string} form
 * @param {string[]} values
 */
export function filled(form, values) {
  let next = 0;
  return form.replace(/\{(\d*)\}/g, (blank, digits) => {
    const place = digits === "" ? next : Number(digits);
    next = place + 1;
    return values[place] ?? blank;
  });
}

/**
 * @param {string} text
 * @param {string[]} values
 */
export function msg(text, ...values) {
  return filled(translations[text]?.forms[0] ?? text, values);
}

/**
 * The count is the first value.
 * @param {string} one
 * @param {string} many
 * @param {Exact | bigint} count
 * @param {string[]} values
 */
export function plural(one, many, count, ...values) {
  const number = BigInt(count);
  const found = translations[one];
  const form = found?.forms[found.formByCount[Number(number < 100n ? number : 100n + (number % 100n))]];
  return filled(form ?? (number === 1n ? one : many), [grouped(number), ...values]);
}
