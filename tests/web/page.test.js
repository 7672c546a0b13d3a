import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Browser, pageFile, phone, upright } from "./browser.js";

let browser;
before(async () => (browser = await Browser.start()));
after(() => browser.stop());

const visit = (name, work, options = {}) => test(name, () => browser.visit(options, work));

/** What the desktop program makes of the classic that the page has saved, which has no content to share: the trace of every tick. */
async function suspendedTrace(tab) {
  await tab.sees(/Paused/);
  const [{ replay }] = await tab.saves();
  const file = join(browser.folder, "suspended.replay");
  writeFileSync(file, replay);
  return upright("replay", file, "--trace").trim().split("\n").map((line) => JSON.parse(line));
}

async function start(tab) {
  await tab.choose(/Play/);
  await tab.playing();
}

async function centre(tab, name) {
  const box = await tab.page.locator(`[data-button=${name}]`).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function fingers(tab) {
  const device = await tab.page.context().newCDPSession(tab.page);
  return (type, ...points) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

test("the page is at most 1,500,000 bytes gzipped", () => {
  assert.ok(gzipSync(readFileSync(pageFile)).length <= 1_500_000);
});

visit("keys play without a click, and the page asks for nothing but itself", async (open) => {
  browser.requests.length = 0;
  const tab = await open("#classic-tank");
  await start(tab);
  await tab.page.keyboard.down("KeyD");
  await tab.frames(20);
  await tab.page.keyboard.up("KeyD");
  await tab.press("Space");
  await tab.frames(10);
  await tab.press("Escape");
  const trace = await suspendedTrace(tab);
  assert.ok(trace.at(-1).tank[0] > 0);
  assert.ok(trace.some((tick) => tick.bullets.length > 0));
  assert.deepEqual(browser.requests, ["/"]);
});

visit("arrows and space are taken, and the browser's shortcuts are not", async (open) => {
  const { page } = await open();
  const taken = (event) => page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), event);
  assert.equal(await taken({ code: "ArrowDown" }), true);
  assert.equal(await taken({ code: "KeyW", key: "Process", isComposing: true }), true);
  for (const shortcut of [{ code: "KeyR", ctrlKey: true }, { code: "F5" }, { code: "F12" }, { code: "ArrowLeft", altKey: true }]) {
    assert.equal(await taken(shortcut), false, shortcut.code);
  }
});

visit("a game goes on after a reload, and in another tab", async (open) => {
  const tab = await open("#invaders");
  await start(tab);
  await tab.frames(90);
  await tab.page.reload();
  await tab.sees(/Continue/);
  const other = await open("#invaders");
  await other.choose(/Continue/);
  await other.sees(/Paused/);
  assert.ok((await other.saves())[0].ticks >= 60);
});

visit("a hidden tab pauses", async (open) => {
  const tab = await open("#barrage");
  await start(tab);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.sees(/Paused/);
});

visit("the speed is the same at 60 and at 144 frames a second", async (open) => {
  for (const rate of [60, 144]) {
    const tab = await open("#invaders", () => {
      let [now, waiting] = [1000, []];
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      performance.now = () => now;
      window.display = (frames, hertz) => {
        for (let i = 0; i < frames; ++i, now += 1000 / hertz) waiting.splice(0).forEach((callback) => callback(now));
      };
      localStorage.clear();
    });
    await tab.page.keyboard.press("Enter");
    await tab.page.evaluate((hertz) => window.display(5 * hertz, hertz), rate);
    await tab.page.keyboard.press("Escape");
    await tab.page.evaluate(() => window.display(2, 60));
    const [[, save]] = await tab.stored("saves/");
    const { ticks } = JSON.parse(save.subarray(0, save.indexOf("\n")));
    assert.ok(Math.abs(ticks - 300) <= 3, `${ticks} ticks in five seconds at ${rate} Hz`);
    await tab.page.close();
  }
});

visit("sound starts with the first key, in buffers that join exactly", async (open) => {
  const tab = await open("", () => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard.push({ at: Math.round(when * 48_000), length: this.buffer.length, peak: Math.max(...this.buffer.getChannelData(0)) });
      start.call(this, when);
    };
  });
  assert.equal(await tab.page.evaluate(() => window.heard.length), 0);
  await tab.press("ArrowRight");
  await tab.page.waitForFunction(() => window.heard.length > 100);
  const heard = await tab.page.evaluate(() => window.heard);
  assert.ok(heard.some((buffer) => buffer.peak > 0.01));
  const gaps = heard.slice(1).map((buffer, i) => buffer.at - heard[i].at - heard[i].length);
  assert.ok(gaps.every((gap) => gap >= 0) && gaps.filter((gap) => gap === 0).length > 80);
});

visit("a gamepad starts and pauses a game", async (open) => {
  const tab = await open("#snake", () => {
    window.pad = { index: 0, mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad, null];
  });
  const hold = (button) => tab.page.evaluate((index) => window.pad.buttons.forEach((each, i) => (each.pressed = i === index)), button);
  await hold(0);
  await tab.playing();
  await hold(9);
  await tab.sees(/Paused/);
});

for (const viewport of [phone.viewport, { width: 780, height: 390 }]) {
  const held = viewport.width < viewport.height ? "upright" : "sideways";
  visit(
    `two fingers drive and fire on a phone held ${held}, beside the picture`,
    async (open) => {
      const tab = await open("#classic-tank");
      await tab.page.locator("[data-button=fire]").tap();
      await tab.playing();
      const picture = await tab.page.locator("canvas").boundingBox();
      const [cross, fire] = [await centre(tab, "cross"), await centre(tab, "fire")];
      for (const { x, y } of [cross, fire]) assert.ok(y > picture.y + picture.height || x < picture.x || x > picture.x + picture.width);

      const touch = await fingers(tab);
      await touch("touchStart", { x: cross.x, y: cross.y + 45 }, fire);
      await tab.frames(20);
      await touch("touchEnd");
      await tab.page.locator("[data-button=pause]").tap();
      const trace = await suspendedTrace(tab);
      assert.ok(trace.at(-1).tank[1] > 0);
      assert.ok(trace.some((tick) => tick.bullets.length > 0));
    },
    { ...phone, viewport },
  );
}

visit(
  "a tap chooses from a menu, and a swipe turns the snake",
  async (open) => {
    const tab = await open("#classic-snake");
    const picture = await tab.page.locator("canvas").boundingBox();
    const scale = picture.width / 640;
    await tab.page.touchscreen.tap(160 * scale, picture.height / 2 + (63 - 180) * scale);
    await tab.playing();
    const touch = await fingers(tab);
    await touch("touchStart", { x: 200, y: 100 });
    await touch("touchMove", { x: 260, y: 105 });
    await touch("touchEnd");
    await tab.frames(30);
    await tab.page.locator("[data-button=pause]").tap();
    const [headX] = (await suspendedTrace(tab)).at(-1).snake[0];
    assert.ok(headX > 4);
  },
  phone,
);

visit("a replay is opened by dropping it, and a faulty file is named", async (open) => {
  const file = join(browser.folder, "dropped.replay");
  upright("sim", "tanks", "--bot", "--ticks", 300, "--record", file);
  const tab = await open();
  await tab.drop("<b>notes.txt", Buffer.from("milk, eggs"));
  await tab.sees(/<b>notes\.txt is nothing that this program can open/);
  await tab.drop("mine.replay", readFileSync(file));
  await tab.sees(/^Replay/);
});

visit("a finished game's replay is downloaded, checked on the desktop, and chosen again", async (open) => {
  const tab = await open("#classic-snake");
  await start(tab);
  await tab.press("ArrowUp");
  await tab.playing(false);
  // The apple is placed at random, and a snake that happens to eat it has a score to sign.
  await tab.sees(/Play again|initials/);
  if (/initials/.test(await tab.caption())) await tab.press("Enter");
  await tab.sees(/Play again/);
  await tab.frames(60);
  await tab.choose(/Watch/, "ArrowRight");
  await tab.press("ArrowDown");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.choose(/Save as a file/, "ArrowRight")]);
  assert.equal(JSON.parse(upright("replay", await download.path(), "--verify")).status, "lost");

  const launcher = await open();
  await launcher.press("ArrowUp");
  const [chooser] = await Promise.all([launcher.page.waitForEvent("filechooser"), launcher.choose(/Open/, "ArrowLeft")]);
  await chooser.setFiles(await download.path());
  await launcher.sees(/^Replay/);
});

visit("it plays from disk", async (open) => {
  await start(await open(`${pathToFileURL(pageFile)}#snake`));
});

visit("a browser without WebAssembly gets a sentence", async (open) => {
  const { page } = await open("", () => delete window.WebAssembly);
  assert.match(await page.locator(".message").textContent(), /needs WebAssembly/);
});
