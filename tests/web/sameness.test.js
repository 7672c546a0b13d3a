// A replay's checksums are compared as it plays. The summary's hash covers the last frame's pixels.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Browser, upright } from "./browser.js";

const ticks = 18_000;
let browser;
before(async () => (browser = await Browser.start()));
after(() => browser.stop());

for (const game of upright("list").match(/^\S+/gm)) {
  test(`${game} plays alike on the desktop and in the browser`, () =>
    browser.visit({}, async (open) => {
      const { page } = await open();
      const file = join(browser.folder, `${game}.replay`);
      for (const player of ["--bot", "--mash"]) {
        const recorded = JSON.parse(upright("sim", game, player, "--seed", 7, "--ticks", ticks, "--record", file));
        const replay = [...readFileSync(file)];
        assert.deepEqual(await page.evaluate((bytes) => window.upright.verify(new Uint8Array(bytes)), replay), recorded);
      }

      const made = await page.evaluate(
        ([id, count]) => {
          const { summary, replay } = window.upright.sim(id, 8, count);
          return { summary, bytes: [...replay] };
        },
        [game, ticks],
      );
      writeFileSync(file, Buffer.from(made.bytes));
      assert.deepEqual(JSON.parse(upright("replay", file, "--verify")), made.summary);
    }));
}
