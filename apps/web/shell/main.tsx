import "../../report/page/style.css";
import "./app.css";
import "../widgets/widgets.css";

import { render } from "preact";
import { App } from "./app";

render(<App />, document.getElementById("app") ?? document.body);
