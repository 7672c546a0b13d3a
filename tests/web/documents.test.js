// The editor and the Lab in the page: storage, tabs, downloads, dropped files and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Browser } from "./browser.js";

let browser;
before(async () => (browser = await Browser.start()));
after(() => browser.stop());

const options = { viewport: { width: 640, height: 360 }, permissions: ["clipboard-read"] };
const visit = (name, work) => test(name, () => browser.visit(options, work));
const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

const drop = (tab, name, text) => tab.drop(name, Buffer.from(text));

async function openEditor(open) {
  const tab = await open("#tanks");
  await tab.press("ArrowUp");
  await tab.choose(/Editor/, "ArrowRight");
  await tab.sees(/^Editor/);
  return tab;
}

async function click(tab, x, y) {
  await tab.page.bringToFront();
  await tab.frames(2);
  await tab.page.mouse.click(x, y, { delay: 40 });
  await tab.frames(4);
}

async function stages(tab) {
  const files = await tab.stored("tools/tanks-editor/");
  return files.filter(([key]) => key.endsWith(".tmj")).map(([, bytes]) => JSON.parse(bytes.toString()));
}

const bricks = (stage) => stage.layers[0].data.filter((tile) => tile === 1).length;

visit("saving downloads nothing, keeps Ctrl+S from the browser, and is there in the next tab", async (open) => {
  const tab = await openEditor(open);
  let downloads = 0;
  tab.page.on("download", () => ++downloads);
  await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.kept = event.defaultPrevented)));
  await click(tab, 100, 100);
  await tab.press("Control+s");
  await tab.sees(/Saved in your list as Stage 1/);
  assert.equal(await tab.page.evaluate(() => window.kept), true);
  assert.equal(downloads, 0);

  const other = await openEditor(open);
  await click(other, 200, 100);
  await click(other, 300, 100);
  await click(tab, 400, 100);
  assert.deepEqual((await stages(tab)).map(bricks).sort(), [16, 20]);
});

visit("with storage full it says so, and the stage can still be downloaded", async (open) => {
  const tab = await openEditor(open);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(`filling ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await click(tab, 100, 100);
  await tab.press("Control+s");
  await tab.sees(/Not saved.*storage is full/s);
  await tab.press("F2");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.choose(/: Download/)]);
  assert.equal(download.suggestedFilename(), "stage-001.tmj");
  assert.equal(bricks(JSON.parse(readFileSync(await download.path(), "utf8"))), 12);
});

visit("dropped stages, scenes and levels open, and a map keeps what the editor does not know", async (open) => {
  const tab = await open();
  await drop(tab, "pond.txt", source("games/snake/assets/levels/03-duck-pond.txt"));
  await tab.sees(/^Snake$/);
  await drop(tab, "scene.json", source("tests/lab/fixtures/version-1.json"));
  await tab.sees(/^Collision Lab$/);
  await drop(tab, "07.tmx", source("games/tanks/assets/stages/07.tmx"));
  await tab.sees(/^Editor$/);

  const map = JSON.parse(source("tests/tanks_editor/fixtures/version-1.tmj"));
  map.properties.push({ name: "author", type: "string", value: "Zoë" });
  map.layers.push({ type: "objectgroup", name: "notes", objects: [{ id: 1, name: "ambush", x: 5, y: 5 }] });
  await drop(tab, "mine.tmj", JSON.stringify(map, null, 1));
  await click(tab, 40, 40);
  for (const cell of [86, 87, 128, 129]) map.layers[0].data[cell] = 1;
  assert.deepEqual(await stages(tab), [map]);
});

test("a link opens the stage in another browser, and a reload keeps what was done to it", async () => {
  let link;
  let shared;
  await browser.visit(options, async (open) => {
    const tab = await openEditor(open);
    await click(tab, 610, 260);
    await tab.press("F2");
    await tab.choose(/Copy link/);
    await tab.sees(/The link is copied/);
    link = await tab.page.evaluate(() => navigator.clipboard.readText());
    shared = await stages(tab);
  });
  await browser.visit(options, async (open) => {
    await (await open(link.slice(0, -40))).sees(/This link is cut short/);
    const tab = await open(link);
    await tab.sees(/^Editor$/);
    assert.deepEqual(await stages(tab), shared);
    await click(tab, 60, 20);
    await tab.page.reload();
    await tab.sees(/./);
    assert.equal((await stages(tab)).length, 1);
  });
});
