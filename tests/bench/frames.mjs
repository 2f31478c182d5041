// The CPU time of building and painting a frame on each toy's largest board, and the weight of each page.
import { launchChromium } from "../browser/support/browser.mjs";
import { startSite } from "../browser/support/server.mjs";
import { waitUntilPlayable } from "../browser/support/toys.mjs";
import { gzippedWeight } from "../browser/support/weight.mjs";

const largest = {
  cards: "cards=8&trick=magician&secret=255",
  sieve: "limit=2500&moves=2,3,5,7",
  circle: "people=200",
  hailstone: "start=10%5E999%2B1&moves=fly",
  frogs: "green=12&brown=12",
  pegs: `board=9x9:${"P".repeat(40)}H${"P".repeat(40)}`,
  bridge: "times=1,2,3,4,5,6,7,8,9,10,11,12",
  rings: "rings=20",
  sheep: "size=12&sheep=6",
};

/** Times each call into the module, by the command that it carries. */
function timeCalls() {
  window.timings = {};
  const { instantiate } = WebAssembly;
  const { encode } = TextEncoder.prototype;
  const words = [];
  TextEncoder.prototype.encode = function (text) {
    words.push(text);
    return encode.call(this, text);
  };
  WebAssembly.instantiate = async (...given) => {
    const entries = Object.entries((await instantiate(...given)).exports).map(([name, call]) => {
      if (typeof call !== "function" || call.length > 0) return [name, call];
      const timed = () => {
        const command = words.at(-3);
        const start = performance.now();
        const result = call();
        timings[command] ??= [];
        timings[command].push(performance.now() - start);
        return result;
      };
      return [name, timed];
    });
    return { exports: Object.fromEntries(entries) };
  };
}

/** Opening and closing a panel makes the module build the whole scene anew, and paint it. */
async function timeFrames() {
  const rounds = [];
  const fold = document.querySelector('[data-id=":fold/1"]');
  for (let round = 0; round < 16; round++) {
    timings = {};
    fold.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 150)));
    rounds.push([Math.max(...timings.update), Math.max(...timings.draw)]);
  }
  return [0, 1].map((part) => rounds.map((round) => round[part]).sort((a, b) => a - b)[rounds.length / 2]);
}

export async function benchFrames() {
  const [site, browser] = await Promise.all([startSite(), launchChromium()]);
  const rows = ["| Toy | Build, ms | Paint, ms | Together, ms | Page, kB gzipped |", "| --- | --- | --- | --- | --- |"];
  try {
    for (const [toy, keys] of Object.entries(largest)) {
      const viewport = { width: 1280, height: 800 };
      const page = await browser.newPage({ viewport, serviceWorkers: "block", reducedMotion: "reduce" });
      await page.addInitScript(timeCalls);
      site.requests.length = 0;
      await page.goto(`${site.url}${toy}.html#${keys}`);
      await waitUntilPlayable(page);
      const weight = gzippedWeight(site.requests);
      const [build, paint] = await page.evaluate(timeFrames);
      const times = [build, paint, build + paint].map((time) => time.toFixed(1));
      rows.push(`| ${toy} | ${times.join(" | ")} | ${Math.round(weight / 1000)} |`);
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
  return rows.join("\n");
}
