// The reader's language. xgettext finds sentences by the names msg and plural, but not inside a template literal.

let spoken: Language = { thousands: ",", decimal: ".", translations: {} };

/** Sets the language of all that is built from now on. */
export function speak(language: Language): void {
  spoken = language;
}

function withReadersMarks(english: string): string {
  return english.replace(/[,.]/g, (mark) => (mark === "," ? spoken.thousands : spoken.decimal));
}

export function grouped(number: Exact | bigint): string {
  return withReadersMarks(BigInt(number).toLocaleString("en"));
}

export function decimal(number: number, places: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return withReadersMarks(number.toLocaleString("en", digits));
}

/** A chance can round to exactly 0 or 1 in the engine too, so only one that is known `exactly` reads 0% or 100%. */
export function percent(chance: number, places: number, exactly = false): string {
  const step = 10 ** -places;
  const share = 100 * chance;
  if (exactly && (chance <= 0 || chance >= 1)) {
    return chance <= 0 ? "0%" : "100%";
  }
  if (share < step) {
    return `<${decimal(step, places)}%`;
  }
  return share > 100 - step ? `>${decimal(100 - step, places)}%` : `${decimal(share, places)}%`;
}

/** Puts values for `{}`, or for `{0}` and `{1}` in any order. */
export function filled(form: string, values: string[]): string {
  let next = 0;
  return form.replace(/\{(\d*)\}/g, (blank, digits: string) => {
    const place = digits === "" ? next : Number(digits);
    next = place + 1;
    return values[place] ?? blank;
  });
}

export function msg(text: string, ...values: string[]): string {
  return filled(spoken.translations[text]?.forms[0] ?? text, values);
}

/** The count is the first value. */
export function plural(one: string, many: string, count: Exact | bigint, ...values: string[]): string {
  const number = BigInt(count);
  const found = spoken.translations[one];
  const form = found?.forms[found.formByCount[Number(number < 100n ? number : 100n + (number % 100n))]];
  return filled(form ?? (number === 1n ? one : many), [grouped(number), ...values]);
}
