// Times the built app in Chromium, and its engine beside the native program on one core.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { closeBrowsers, newContext } = require("../../support/browsers");

const root = path.join(__dirname, "../../..");
const app = path.join(root, "build/web/warcast.html");
const example = (name) => fs.readFileSync(path.join(root, "docs/examples", name), "utf8");

const files = {
  "long.txt": "1 3000000 Nortaichian own\n2 23000 Radaiteran enemy\n1 -> 2\n1 2 7\n",
  "reconquest.txt": example("reconquest.txt"),
  "duelist.lua": example("races/duelist.lua"),
  "ogre.lua": example("races/ogre.lua"),
};
const longWork = {
  "a long battle": "predict long.txt --distance 25 --no-record",
  "odds, a million a side": "battle 678300 Duelist 957752 Ogre --odds --plugins .",
  "risk need, against 300,000": "risk need 300000 --chance 0.9",
  "explain": "explain reconquest.txt --days 1",
};

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function show(words, measured, most) {
  const verdict = measured > most ? "  MISSED" : "";
  console.log(`${words.padEnd(68)} ${measured.toFixed(2).padStart(9)}  at most ${most}${verdict}`);
}

/** Runs in the page: notes the app's first worker, and when each answer's text appears. */
function watch() {
  globalThis.Worker = class extends Worker {
    constructor(script) {
      super(script);
      globalThis.firstWorker ??= this;
    }
  };
  globalThis.whenChanged = (selector) => new Promise((resolve) => {
    const text = () => document.querySelector(selector)?.textContent ?? "";
    const before = text();
    new MutationObserver((_, observer) => {
      if (text() !== before && text() !== "") {
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now()));
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  globalThis.firstVerdict = globalThis.whenChanged(".verdict h1");
  addEventListener("keydown", () => (globalThis.lastKey = performance.now()), true);
}

async function openApp() {
  const context = await newContext({ locale: "en", viewport: { width: 1280, height: 800 } });
  await context.addInitScript(watch);
  const page = await context.newPage();
  await page.goto(pathToFileURL(app).href);
  return { page, milliseconds: await page.evaluate(() => globalThis.firstVerdict) };
}

/** The median time from a key to new text in the selector. Each key replaces the digit before the caret. */
async function keystroke(page, selector) {
  const times = [];
  for (const digit of "345678934") {
    await page.keyboard.press("Shift+ArrowLeft");
    await page.evaluate((changing) => void (globalThis.changed = globalThis.whenChanged(changing)), selector);
    await page.keyboard.press(digit);
    times.push(await page.evaluate(async () => (await globalThis.changed) - globalThis.lastKey));
  }
  return median(times);
}

async function timeTyping(page) {
  const typingDelay = 120;
  await page.locator(".map-editor").getByRole("textbox").first().fill(`${files["reconquest.txt"].trim()}\n1 4 1`);
  await page.locator(".verdict h1", { hasText: " 2 days" }).waitFor();
  const toVerdict = await keystroke(page, ".verdict h1");
  show("From a key to a new verdict, less the typing delay, ms", toVerdict - typingDelay, 100);

  await page.getByRole("navigation").getByText("Risk").click();
  await page.locator(".risk-chance").waitFor();
  await page.getByRole("textbox", { name: "Attackers", exact: true }).press("End");
  show("From a key to new Risk odds, ms", await keystroke(page, ".risk-chance"), 100);
}

function timeInWorker(page, words) {
  return page.evaluate((job) => new Promise((resolve, reject) => {
    const start = performance.now();
    globalThis.firstWorker.onmessage = ({ data }) => {
      if (data.answer?.exit === 0) {
        resolve(performance.now() - start);
      } else if (!data.progress) {
        reject(new Error(JSON.stringify(data)));
      }
    };
    globalThis.firstWorker.postMessage({ job, language: "en" });
  }), { words, files });
}

async function timeLongWork(page) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "warcast-bench-"));
  Object.entries(files).forEach(([name, text]) => fs.writeFileSync(path.join(cwd, name), text));
  for (const [title, command] of Object.entries(longWork)) {
    const words = command.split(" ");
    const ratios = [];
    for (let round = 0; round < 5; round++) {
      const start = performance.now();
      execFileSync("taskset", ["-c", "0", path.join(root, "build/release/bin/warcast"), ...words], { cwd });
      const native = performance.now() - start;
      ratios.push(await timeInWorker(page, words) / native);
    }
    show(`Over the native time on one core: ${title}`, median(ratios), 3);
  }
  fs.rmSync(cwd, { recursive: true });
}

async function main() {
  show("The file, MB", fs.statSync(app).size / 1e6, 4);
  const openings = [];
  for (let round = 0; round < 5; round++) {
    const { page, milliseconds } = await openApp();
    openings.push(milliseconds);
    await page.context().close();
  }
  show("From opening to the first verdict, s", median(openings) / 1000, 1.5);
  const { page } = await openApp();
  await timeTyping(page);
  await timeLongWork(page);
}

main().finally(closeBrowsers);
