import "../../report/page/style.css";
import "./app.css";
import "../widgets/widgets.css";

import { render } from "preact";
import { App } from "./app";

// The engine is unpacked by the browser, and throws WebAssembly's exceptions. Without them, page.html says so.
if ("DecompressionStream" in globalThis && "WebAssembly" in globalThis && "Exception" in WebAssembly) {
  render(<App />, document.getElementById("app") ?? document.body);
}
