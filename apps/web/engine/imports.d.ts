// What bundle.ts supplies to the code that imports it.

declare module "warcast-module" {
  type Receive = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;
  export default function createModule(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: Receive): object;
  }): Promise<import("./module").Module>;
}

/** A file's text. */
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.lua" {
  const text: string;
  export default text;
}
declare module "*.csv" {
  const text: string;
  export default text;
}

/** The script of worker.ts. */
declare const WORKER_SCRIPT: string;

/** The words of the app in each language, by its code. */
declare const LANGUAGES: Record<string, Language>;
