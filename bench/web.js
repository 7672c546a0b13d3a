// ./run bench web: the page in headless Chromium, which has no graphics card.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Browser, build, pageFile } from "../tests/web/browser.js";

const rows = [];
const quantile = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];

function record(name, ours, unit) {
  console.log(`${name.padEnd(20)} ${ours.toFixed(1).padStart(10)} ${unit}`);
  rows.push({ case: name, ours, unit });
}

/** Notes how long each animation frame's work takes. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.times = [];
  window.requestAnimationFrame = (work) =>
    request((now) => {
      const began = performance.now();
      work(now);
      if (window.watching || document.body.classList.contains("playing")) window.times.push(performance.now() - began);
    });
}

async function frameTimes(tab, count) {
  await tab.page.waitForFunction((wanted) => window.times.length > wanted + 30, count, { polling: 500, timeout: 90_000 });
  return tab.page.evaluate(() => window.times.slice(30));
}

record("size", gzipSync(readFileSync(pageFile)).length / 1000, "kB gzipped");

const cabinet = await Browser.start();
const starts = [];
for (let turn = 0; turn < 7; ++turn) {
  await cabinet.visit({}, async (open) => {
    const { page } = await open();
    starts.push(await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
  });
}
record("first-frame", quantile(starts, 0.5), "ms");
for (const game of ["invaders", "tanks", "snake", "barrage"]) {
  await cabinet.visit({ viewport: { width: 640, height: 360 } }, async (open) => {
    const tab = await open(`#${game}`, timeFrames);
    await tab.press("Enter");
    await tab.page.keyboard.down("Space");
    record(`frame-${game}`, quantile(await frameTimes(tab, 600), 0.99), "ms, 99th percentile");
  });
}
await cabinet.stop();

// The replay has 2,000 enemies from its first tick. Each run's worst frame counts, and the best of three runs leaves out
// the machine's own stalls.
const survivors = await Browser.start(join(build, "web/survivors.html"));
const night = [...readFileSync(join(build, "web/survivors.replay"))];
const runs = [];
for (let turn = 0; turn < 3; ++turn) {
  await survivors.visit({ viewport: { width: 640, height: 360 } }, async (open) => {
    const tab = await open("", timeFrames);
    await tab.drop("night.replay", night);
    await tab.sees(/^Replay/);
    await tab.page.evaluate(() => Object.assign(window, { times: [], watching: true }));
    runs.push(await frameTimes(tab, 2700));
  });
}
await survivors.stop();
record("survivors-median", Math.min(...runs.map((times) => quantile(times, 0.5))), "ms");
record("survivors-99", Math.min(...runs.map((times) => quantile(times, 0.99))), "ms, 99th percentile");
record("worst-survivors", Math.min(...runs.map((times) => quantile(times, 1))), "ms");

const storm = await Browser.start(join(build, "web/storm.html"));
await storm.visit({ viewport: { width: 800, height: 600 } }, async (open) => {
  const tab = await open("", timeFrames);
  await tab.press("ArrowDown", ...Array(5).fill("ArrowRight"), "ArrowUp", "Enter");
  const milliseconds = quantile(await frameTimes(tab, 200), 0.5);
  record("storm-120k", milliseconds, "ms");
  record("storm-in-a-frame", (120 * 16.6) / milliseconds, "thousand bullets");
});
await storm.stop();

mkdirSync(join(build, "bench"), { recursive: true });
writeFileSync(join(build, "bench/web.json"), JSON.stringify(rows, null, 1));
