/** @type {RunReport} */
export const runReport = JSON.parse(document.getElementById("report")?.textContent ?? "");
