// The three example games are played with a real mouse, in a window and in the page, and each verifies the other's replay.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser, build } from "./browser.js";
import { inWindow } from "./window.js";

// A stroke presses at its first place on the canvas, and lets go at its last. `played` looks at the last tick's trace.
const games = [
  {
    id: "survivors",
    title: "Tallow",
    canvas: [640, 360],
    strokes: [[[95, 290]], [[500, 100], [320, 40], [100, 120]]],
    played: (trace) => trace.counts[0] > 0 && trace.aim < -90,
  },
  {
    id: "platformer",
    title: "Lamplighter",
    canvas: [320, 180],
    strokes: [[[96, 62]], [[160, 90]], [[160, 90]]],
    played: (trace) => trace.scene > 0,
  },
  {
    id: "towers",
    title: "Last Slice",
    canvas: [384, 216],
    strokes: [[[156, 185]], [[348, 60], [200, 70], [36, 108]], [[348, 60], [200, 70], [60, 132]]],
    played: (trace) => trace.towers.length === 2,
  },
];

const scale = 2;

async function play({ strokes }, mouse) {
  const place = ([x, y]) => [x * scale, y * scale];
  for (const stroke of strokes) {
    // Menus slide in, and ignore their first moments.
    await sleep(1500);
    await mouse.move(...place(stroke[0]));
    await mouse.down();
    for (const point of stroke) {
      await mouse.move(...place(point));
      await sleep(150);
    }
    await mouse.up();
  }
  await sleep(500);
}

for (const game of games) {
  describe(game.id, () => {
    const program = join(build, "release/examples", game.id);
    const run = (...words) => execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28 });
    const viewport = { width: scale * game.canvas[0], height: scale * game.canvas[1] };
    let browser;
    before(async () => (browser = await Browser.start(join(build, `web/${game.id}.html`))));
    after(() => browser.stop());

    /** Verifies a replay in both places, and gives its last tick's trace. */
    async function verified(tab, replay) {
      const file = join(browser.folder, "played.replay");
      writeFileSync(file, replay);
      const inPage = await tab.page.evaluate((bytes) => window.upright.verify(new Uint8Array(bytes)), [...replay]);
      assert.deepEqual(inPage, JSON.parse(run("replay", file, "--verify")));
      return JSON.parse(run("replay", file, "--trace").trim().split("\n").at(-1));
    }

    test("is played in a window, and the page verifies it", async () => {
      await inWindow(program, { title: game.title, size: viewport, home: browser.folder }, (mouse) => play(game, mouse));
      const saves = readdirSync(browser.folder, { recursive: true }).filter((name) => name.endsWith(".save"));
      const save = readFileSync(join(browser.folder, saves.sort().at(-1)));
      await browser.visit({}, async (open) => {
        const trace = await verified(await open(), save.subarray(save.indexOf("\n") + 1));
        assert.ok(game.played(trace), JSON.stringify(trace));
      });
    });

    test("is played in the page, and the desktop verifies it", () =>
      browser.visit({ viewport }, async (open) => {
        const tab = await open();
        await tab.playing();
        await play(game, tab.page.mouse);
        await tab.press("Escape");
        await tab.playing(false);
        const trace = await verified(tab, (await tab.saves()).at(-1).replay);
        assert.ok(game.played(trace), JSON.stringify(trace));
      }));

    test("is mashed on the desktop, and the page verifies it", () =>
      browser.visit({}, async (open) => {
        const file = join(browser.folder, "mashed.replay");
        run("sim", "--mash", "--seed", "7", "--ticks", "6000", "--record", file);
        assert.ok((await verified(await open(), readFileSync(file))).tick > 300);
      }));
  });
}
