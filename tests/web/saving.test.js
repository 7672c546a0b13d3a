// Saved games in the browser: tabs, full and blocked storage, backups, and presses meant for another screen.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser, phone } from "./browser.js";

let browser;
before(async () => (browser = await Browser.start()));
after(() => browser.stop());

const visit = (name, work, options = {}) => test(name, () => browser.visit(options, work));

/** Plays that many frames of the game that is starting, and goes back to its title screen. */
async function playAndLeave(tab, frames, key = "Space") {
  await tab.playing();
  await tab.page.keyboard.down(key);
  await tab.frames(frames);
  await tab.page.keyboard.up(key);
  await tab.press("Escape");
  await tab.sees(/Paused/);
  await tab.choose(/Title/);
}

/** Loses at the classic Snake, which takes a moment. */
async function loseAtSnake(tab) {
  await tab.playing();
  await tab.press("ArrowUp");
  await tab.sees(/Play again|initials/);
}

function fillStorage(keepsReserve = false) {
  if (!keepsReserve) localStorage.removeItem("upright/reserve/room");
  for (let size = 1 << 22, key = 0; size >= 1; ++key) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

const continueRow = async (tab) => (await tab.caption()).match(/Continue [\d,]+ +\d+:\d+/)[0];

/** From the title screen. The question before a restart describes the game that has really been loaded. */
async function loadsWhatItShows(tab) {
  const [, score, time] = (await continueRow(tab)).split(/ +/);
  await tab.choose(/Continue/);
  await tab.choose(/Restart/, "ArrowRight");
  await tab.sees(new RegExp(`Restart: Cancel\\n.* · ${score} · ${time} · `));
}

async function backUp(tab) {
  await tab.choose(/Scores/);
  await tab.press("Escape");
  await tab.choose(/Settings/, "ArrowRight");
  await tab.press("ArrowUp");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.choose(/Back up/, "ArrowRight")]);
  assert.match(download.suggestedFilename(), /^upright-\d{8}\.backup$/);
  return download.path();
}

visit("another mode leaves a campaign alone, both share what they can, and lasting storage is asked for", async (open) => {
  const tab = await open("#invaders", () => (navigator.storage.persist = async () => (window.asked = true)));
  await tab.choose(/Play/);
  await playAndLeave(tab, 30);
  const [campaign] = await tab.saves();
  await tab.choose(/Mode/);
  await tab.choose(/New game/, "ArrowUp");
  await playAndLeave(tab, 30);
  await tab.page.reload();
  await tab.sees(/Continue/);
  const saves = await tab.saves();
  assert.deepEqual(saves.map((save) => save.mode.mode), ["campaign", "arcade"]);
  assert.deepEqual(saves[0], campaign);
  assert.ok(campaign.replay.length < 1000, "its content is stored apart");
  await tab.choose(/Continue/);
  await tab.choose(/Resume/);
  await playAndLeave(tab, 5);
  assert.equal((await tab.stored("content/")).length, 2);
  assert.equal(await tab.page.evaluate(() => window.asked), true);
});

visit("two tabs that continue one save keep a run each", async (open) => {
  const first = await open("#invaders");
  await first.choose(/Play/);
  await playAndLeave(first, 20);
  await first.choose(/Continue/);
  await first.sees(/Paused/);
  const second = await open("#invaders");
  await second.choose(/Continue/);
  await second.sees(/Paused/);
  for (const [tab, key] of [[first, "ArrowLeft"], [second, "ArrowRight"]]) {
    await tab.page.bringToFront();
    await tab.choose(/Resume/);
    await playAndLeave(tab, 20, key);
  }
  const third = await open("#invaders");
  await third.press("ArrowDown");
  await third.sees(/Saved games 2/);
});

visit("with storage full, Continue loads what it shows, before and after a reload", async (open) => {
  const tab = await open("#invaders");
  await tab.choose(/Play/);
  await playAndLeave(tab, 70);
  await tab.sees(/Continue/);
  const stored = await continueRow(tab);
  await tab.page.evaluate(fillStorage);
  await tab.choose(/Continue/);
  await tab.choose(/Resume/);
  await playAndLeave(tab, 200);
  await tab.sees(/storage is full/);
  assert.notEqual(await continueRow(tab), stored);
  await loadsWhatItShows(tab);

  await tab.page.reload();
  await tab.sees(/Continue/);
  assert.equal(await continueRow(tab), stored);
});

visit("a save makes room for itself by deleting replays", async (open) => {
  const tab = await open("#classic-snake");
  await tab.choose(/Play/);
  await loseAtSnake(tab);
  // As large as the replay of a longer game.
  const [[replay]] = await tab.stored("replays/");
  await tab.page.evaluate((key) => localStorage.setItem(key, "x".repeat(5000)), replay);
  await tab.page.evaluate(fillStorage);
  await tab.page.evaluate(() => (location.hash = "classic-tank"));
  await tab.choose(/Classic Tank: Play/);
  await playAndLeave(tab, 10);
  await tab.sees(/old replays were deleted/);
  assert.equal((await tab.saves()).length, 1);
  assert.equal((await tab.stored("scores/")).length, 1);
});

visit("a run goes on being saved after another page has filled the storage", async (open) => {
  const tab = await open("#invaders");
  await tab.choose(/Play/);
  await playAndLeave(tab, 10);
  await tab.page.evaluate(fillStorage, true);
  await tab.choose(/Continue/);
  await tab.choose(/Resume/);
  await playAndLeave(tab, 200);
  await tab.sees(/Continue/);
  const row = await continueRow(tab);
  await tab.page.reload();
  await tab.sees(/Continue/);
  assert.equal(await continueRow(tab), row);
  await loadsWhatItShows(tab);
});

test("with storage blocked a save lasts while the page is open, and a backup takes it to another browser", async () => {
  await browser.visit({}, async (open) => {
    const blocked = await open("#invaders", () => {
      Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
    });
    await blocked.sees(/storage is blocked/);
    await blocked.choose(/Play/);
    await playAndLeave(blocked, 70);
    for (const game of ["Snake", "Invaders"]) {
      await blocked.page.evaluate((hash) => (location.hash = hash), game);
      await blocked.sees(new RegExp(`^${game}`));
    }
    const row = await continueRow(blocked);
    const backup = await backUp(blocked);

    await browser.visit({}, async (openElsewhere) => {
      const tab = await openElsewhere();
      await tab.press("ArrowUp");
      const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.choose(/Open/, "ArrowLeft")]);
      await chooser.setFiles(backup);
      await tab.sees(/Restored. New scores: 0. Saved games: 1/);
      assert.equal(await continueRow(await openElsewhere("#invaders")), row);
    });
  });
});

visit("in a frame without storage it says so, and plays on", async (open) => {
  const tab = await open("/framed");
  await tab.sees(/storage is blocked/);
  await tab.press("Enter");
  await tab.choose(/Play/);
  await playAndLeave(tab, 10);
  await tab.sees(/Continue/);
});

visit("music plays again when a paused game is left for another address", async (open) => {
  const tab = await open("#invaders", () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudBuffers = Math.max(...this.buffer.getChannelData(0)) > 0.005 ? window.loudBuffers + 1 : window.loudBuffers;
      window.quietBuffers = Math.max(...this.buffer.getChannelData(0)) > 0 ? 0 : window.quietBuffers + 1;
      start.call(this, when);
    };
    window.loudBuffers = window.quietBuffers = 0;
  });
  await tab.choose(/Play/);
  await tab.playing();
  await tab.press("Escape");
  await tab.page.waitForFunction(() => window.quietBuffers > 10);
  await tab.page.evaluate(() => ([window.loudBuffers, location.hash] = [0, "snake"]));
  await tab.page.waitForFunction(() => window.loudBuffers > 50);
});

visit("leaving full screen pauses", async (open) => {
  const tab = await open("#invaders");
  await tab.choose(/Play/);
  await tab.playing();
  await tab.page.evaluate(() => document.documentElement.requestFullscreen());
  await tab.frames(5);
  await tab.playing();
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.sees(/Paused/);
});

visit("a key that the browser keeps is refused as a binding, and does not reach the browser", async (open) => {
  const tab = await open();
  await tab.press("ArrowUp");
  await tab.choose(/Settings/, "ArrowRight");
  await tab.choose(/Controls/, "ArrowUp");
  await tab.choose(/Fire 1/);
  await tab.press("ControlLeft");
  await tab.sees(/Fire 1 Space\nCtrl has another use/);
  await tab.press("Enter");
  const taken = await tab.page.evaluate(() => !dispatchEvent(new KeyboardEvent("keydown", { code: "F5", cancelable: true })));
  assert.equal(taken, true);
  await tab.sees(/F5 has another use/);
});

visit("a double click on a cabinet opens its title screen and no more", async (open) => {
  const tab = await open();
  await tab.frames(30);
  const box = await tab.page.locator("canvas").boundingBox();
  const place = [box.width * (80 / 640), box.height * (62 / 360)];
  await tab.page.mouse.click(...place);
  await tab.sees(/^Invaders: Play/);
  await tab.page.mouse.click(...place);
  await tab.frames(5);
  assert.equal(await tab.caption(), "Invaders: Play");
});

visit(
  "tapping Fire through the end of a game starts no other",
  async (open) => {
    const tab = await open("#classic-snake");
    await tab.page.locator("[data-button=fire]").tap();
    await tab.playing();
    // From inside the page, so that a busy machine cannot leave a gap between two taps.
    await tab.page.evaluate(async () => {
      const fire = document.querySelector("[data-button=fire]");
      const { x, y, width } = fire.getBoundingClientRect();
      const finger = { pointerType: "touch", pointerId: 9, bubbles: true, clientX: x + width / 2, clientY: y + width / 2 };
      for (let framesOfPanel = 0; framesOfPanel < 120; await new Promise(requestAnimationFrame)) {
        for (const kind of ["pointerdown", "pointerup"]) fire.dispatchEvent(new PointerEvent(kind, finger));
        if (framesOfPanel > 0 || /Game Over/.test(document.querySelector("#caption").textContent)) ++framesOfPanel;
      }
    });
    assert.match(await tab.caption(), /Game Over: (Play again|Enter your initials)/);
    assert.equal((await tab.stored("scores/")).length, 1);
  },
  phone,
);
