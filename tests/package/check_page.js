// check_page.js PAGE REPLAY: starts a game's page, and prints what `replay --verify` would.
import { readFileSync } from "node:fs";
import { Browser } from "../web/browser.js";

const [file, replay] = process.argv.slice(2);
const browser = await Browser.start(file);
try {
  await browser.visit({}, async (open) => {
    const tab = await open();
    await tab.press("Enter");
    await tab.playing();
    const summary = await tab.page.evaluate((bytes) => window.upright.verify(new Uint8Array(bytes)), [...readFileSync(replay)]);
    console.log(JSON.stringify(summary).replaceAll(/[:,]/g, "$& "));
  });
} finally {
  await browser.stop();
}
