// Chromium on the built page, and the desktop program beside it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const build = fileURLToPath(new URL("../../build/", import.meta.url));
export const pageFile = join(build, "web/index.html");
export const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export function upright(...words) {
  return execFileSync(join(build, "release/upright"), words.map(String), { encoding: "utf8" });
}

/** One open page, with whatever has gone wrong on it. */
class Tab {
  faults = [];

  constructor(page) {
    this.page = page;
    this.frame = page;
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.message));
  }

  caption() {
    return this.frame.locator("#caption").textContent();
  }

  async sees(pattern) {
    const caption = this.frame.locator("#caption", { hasText: pattern });
    await caption.waitFor({ state: "attached", timeout: 20_000 }).catch(async () => assert.match(await this.caption(), pattern));
  }

  /** As a person would, each once the screen has been drawn and takes presses. */
  async press(...keys) {
    for (const key of keys) {
      await this.frames(2);
      await this.frame.waitForSelector("canvas[aria-busy=false]");
      await this.page.keyboard.press(key, { delay: 40 });
    }
  }

  /** Goes through a menu to an item, and chooses it. */
  async choose(pattern, key = "ArrowDown") {
    await this.frames(2);
    for (let tries = 0; tries < 20 && !pattern.test(await this.caption()); ++tries) {
      await this.press(key);
      await this.frames(2);
    }
    await this.sees(pattern);
    await this.press("Enter");
  }

  async frames(count) {
    await this.frame.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async playing(yes = true) {
    await this.frame.waitForSelector(yes ? "body.playing" : "body:not(.playing)");
  }

  /** Drops a file on the page. */
  drop(name, bytes) {
    return this.page.evaluate(
      (dropped) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(dropped.bytes)], dropped.name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      { name, bytes: [...bytes] },
    );
  }

  /** The stored files below a folder, as buffers. */
  async stored(folder) {
    const all = await this.frame.evaluate(() => Object.entries(localStorage));
    const inFolder = ([key]) => key.startsWith(folder, key.indexOf("/") + 1);
    return all.filter(inFolder).map(([key, text]) => [key, Buffer.from(text, "latin1")]);
  }

  /** The fields of each stored save, with its replay; oldest first. */
  async saves() {
    await this.frames(2);
    return (await this.stored("saves/")).sort().map(([, bytes]) => {
      const lineEnd = bytes.indexOf("\n");
      return { ...JSON.parse(bytes.subarray(0, lineEnd)), replay: bytes.subarray(lineEnd + 1) };
    });
  }
}

export class Browser {
  requests = [];

  static async start(file = pageFile) {
    const self = new Browser();
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    self.chromium = await chromium.launch({ executablePath });
    self.folder = mkdtempSync(join(tmpdir(), "upright-"));
    const html = readFileSync(file);
    self.server = createServer((request, response) => {
      self.requests.push(request.url);
      const framed = `<link rel=icon href=data:,><iframe src="/" width=960 height=540 sandbox="allow-scripts"></iframe>`;
      response.setHeader("Content-Type", "text/html").end(request.url === "/framed" ? framed : html);
    });
    await new Promise((listening) => self.server.listen(0, "127.0.0.1", listening));
    self.address = `http://127.0.0.1:${self.server.address().port}/`;
    return self;
  }

  async stop() {
    await this.chromium.close();
    this.server.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Runs `work(open)` with storage of its own. Every tab that it opens must stay free of errors. */
  async visit(options, work) {
    const context = await this.chromium.newContext({ locale: "en-US", ...options });
    const tabs = [];
    try {
      await work(async (address = "", prepare = undefined) => {
        const tab = new Tab(await context.newPage());
        tabs.push(tab);
        if (prepare) await tab.page.addInitScript(prepare);
        await tab.page.goto(new URL(address, this.address).href);
        tab.frame = tab.page.frames().at(-1);
        await tab.frame.waitForSelector("#caption:not(:empty), .message", { state: "attached" });
        return tab;
      });
      assert.deepEqual(tabs.flatMap((tab) => tab.faults), []);
    } finally {
      await context.close();
    }
  }
}
