// The script of the page that `warcast report` writes.
import "./style.css";

import { html } from "./kit/dom";
import { speak } from "./language";
import { reportView } from "./view";

const report = JSON.parse(document.getElementById("report")?.textContent ?? "") as RunReport & { language: Language };
speak(report.language);
document.body.append(html("main", { class: "page" }, reportView(report)));
