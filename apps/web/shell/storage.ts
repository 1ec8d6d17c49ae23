// Drafts and settings that outlive a reload.
import { effect, type Signal, signal } from "@preact/signals";

export type Trouble = "refused" | "full";

/** Set once the browser has failed to store something. The app then goes on in memory. */
export const storageTrouble = signal<Trouble | null>(null);

export function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

/** A signal whose value the browser keeps as JSON. Other tabs follow it. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `warcast.${name}`;
  const value = signal(initial);
  let kept = JSON.stringify(initial);
  const load = (): void => {
    try {
      kept = localStorage.getItem(key) ?? kept;
      value.value = JSON.parse(kept) as Value;
    } catch (error) {
      storageTrouble.value = troubleOf(error);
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
