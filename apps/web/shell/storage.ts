// Drafts and settings that outlive a reload.
import { effect, type Signal, signal } from "@preact/signals";

export type Trouble = "refused" | "full";

/** Set once the browser has failed to store something. The app then goes on in memory. */
export const storageTrouble = signal<Trouble | null>(null);

export function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

const prefix = "warcast.";

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value);
}

/** Whether a value has all that the model has, and of the same kinds. A null or an empty list says no more. */
function fits(value: unknown, model: unknown): boolean {
  if (model === null || model === undefined) {
    return true;
  }
  if (kindOf(value) !== kindOf(model)) {
    return false;
  }
  if (Array.isArray(value)) {
    return value.every((item) => fits(item, (model as unknown[])[0]));
  }
  return typeof model !== "object" ||
    Object.entries(model).every(([name, part]) => fits((value as Record<string, unknown>)[name], part));
}

/**
 * A signal whose value the browser keeps as JSON. Other tabs follow it. What is kept is passed over if it lacks the
 * shape of `initial`, as after another version of the app wrote it.
 */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = prefix + name;
  const value = signal(initial);
  let kept = JSON.stringify(initial);
  const load = (): void => {
    try {
      const found: unknown = JSON.parse(localStorage.getItem(key) ?? kept);
      if (fits(found, initial)) {
        kept = JSON.stringify(found);
        value.value = found as Value;
      }
    } catch (error) {
      if (!(error instanceof SyntaxError)) {
        storageTrouble.value = troubleOf(error);
      }
    }
  };
  load();
  addEventListener("storage", (event) => event.key === key && load());
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      if (text !== kept) {
        localStorage.setItem(key, text);
        kept = text;
      }
    } catch (error) {
      storageTrouble.value = troubleOf(error);
    }
  });
  return value;
}

/** All that is kept, as its key and its JSON. */
export function storedEntries(): [string, string][] {
  return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
}
