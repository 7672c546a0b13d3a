// The mouse, keys, fingers and gamepads, as a game in the page gets them. The games are those of tests/probe.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Browser, build, phone } from "./browser.js";

const [right, fire, click, rightClick, middleClick, dash, reload] = [2, 4, 7, 8, 9, 10, 11].map((place) => 1 << place);
const [mouse, finger] = [1, 2];
const sideways = { ...phone, viewport: { width: 740, height: 360 } };

let one, several;
before(async () => {
  one = await Browser.start(join(build, "web/probe.html"));
  several = await Browser.start(join(build, "web/probes.html"));
});
after(() => Promise.all([one.stop(), several.stop()]));

/** Collects the input that the game prints. */
function listen(tab) {
  const all = [];
  tab.page.on("console", (message) => message.text().startsWith("{") && all.push(JSON.parse(message.text())));
  let seen = 0;
  /** Waits for a tick that passes the check, after the last such tick. */
  const gets = async (check) => {
    for (let tries = 0; tries < 300; ++tries) {
      const index = all.findIndex((input, place) => place >= seen && check(input));
      if (index >= 0) return all[(seen = index + 1) - 1];
      await tab.frames(1);
    }
    assert.fail(`${check} is not in ${JSON.stringify(all.slice(seen))}`);
  };
  return { all, gets, typed: () => all.map((input) => input.text).join("") };
}

async function play(open, address, prepare) {
  const tab = await open(address, prepare);
  const input = listen(tab);
  await tab.choose(/Play/);
  await tab.playing();
  return { tab, ...input };
}

async function centre(tab, selector) {
  const box = await tab.page.locator(selector).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("the mouse arrives in pixels of the canvas, with its buttons and wheel", () =>
  one.visit({ viewport: { width: 640, height: 600 } }, async (open) => {
    const { tab, gets } = await play(open);
    const { mouse: device } = tab.page;
    await device.move(200, 220);
    assert.deepEqual((await gets(({ kind }) => kind === mouse)).pointer, [100, 50]);
    await device.click(200, 220, { button: "right" });
    await gets(({ buttons }) => buttons === rightClick);
    await device.click(200, 220, { button: "middle" });
    await gets(({ buttons }) => buttons === middleClick);
    for (let i = 0; i < 3; ++i) await device.wheel(0, -40);
    await gets(({ wheel }) => wheel === 1);
    await device.down();
    await device.move(800, 20);
    await gets(({ buttons, pointer }) => buttons === click && pointer[0] === 400 && pointer[1] === -50);
    assert.notEqual(await tab.page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).cursor), "none");
    const iconWidth = await tab.page.evaluate(async () => {
      const image = Object.assign(document.createElement("img"), { src: document.querySelector("link[rel=icon]").href });
      await image.decode();
      return image.width;
    });
    assert.equal(iconWidth, 66);
  }));

test("keys, an input method and a phone's keyboard type", () =>
  one.visit({}, async (open) => {
    const { tab, gets, typed } = await play(open);
    const device = await tab.page.context().newCDPSession(tab.page);
    await tab.press("t");
    await tab.page.waitForSelector("input:focus");
    await tab.press("r", "P", "Space", "Backspace");
    await device.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
    await device.send("Input.insertText", { text: "日本" });
    // A phone's Backspace edits the field, and sends no key.
    await tab.page.evaluate(() => document.execCommand("delete"));
    await tab.page.mouse.click(100, 100);
    await tab.press("x", "Enter");
    await tab.page.waitForSelector("canvas:focus");
    await tab.press("r");
    await gets(({ buttons }) => buttons === reload);
    assert.equal(typed(), "rP \b日本\bx\n");
  }));

test("fingers work both sticks and an action, and only one on the picture is the pointer", () =>
  one.visit(phone, async (open) => {
    const { tab, gets, all } = await play(open, "", () => (navigator.vibrate = (time) => (window.shaken = time)));
    const device = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    const [cross, aim] = [await centre(tab, "#cross"), await centre(tab, "#aim")];
    const thumbs = [{ x: cross.x + 33, y: cross.y }, { x: aim.x, y: aim.y - 70 }, await centre(tab, "button:text('Dash')")];
    await touch("touchStart", ...thumbs);
    const held = await gets(({ buttons }) => buttons === (right | dash));
    assert.ok(held.stick[0] > 50 && held.stick[0] < 80 && held.aim[1] === -127);
    assert.ok(all.every(({ kind }) => kind === 0));
    assert.equal(await tab.page.evaluate(() => window.shaken), 1000);
    await touch("touchStart", ...thumbs, await centre(tab, "canvas"));
    const { pointer } = await gets(({ buttons, kind }) => buttons & click && kind === finger);
    assert.ok(Math.hypot(pointer[0] - 160, pointer[1] - 90) < 2);
    await touch("touchEnd");
    await gets(({ buttons, stick }) => buttons === 0 && stick[0] === 0);
    await tab.page.locator("button:text('Name')").tap();
    await tab.page.locator("#keyboard").tap();
    await tab.page.waitForSelector("input:focus");
  }));

for (const options of [phone, sideways]) {
  test(`every touch control fits a screen ${options.viewport.width} wide, and the pointer alone needs only pause`, () =>
    several.visit(options, async (open) => {
      const { tab } = await play(open, "#crowded");
      const shown = ({ page }) => page.locator("canvas, #cross:visible, #aim:visible, .hand button:visible").all();
      const boxes = await Promise.all((await shown(tab)).map((part) => part.boundingBox()));
      assert.equal(boxes.length, 3 + 2 + 21);
      const { width, height } = options.viewport;
      for (const a of boxes) {
        assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= width + 0.5 && a.y + a.height <= height + 0.5);
        assert.ok(a.width >= 36 && a.height >= 36);
        const meets = (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
        assert.equal(boxes.filter(meets).length, 1);
      }
      await tab.page.close();
      assert.equal((await shown((await play(open, "#pointer")).tab)).length, 2);
    }));
}

test("a standard gamepad aims, brakes and rumbles", () =>
  one.visit({}, async (open) => {
    const { tab, gets } = await play(open, "", () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const vibrationActuator = { playEffect: async (_, effect) => (window.effect = effect), reset: async () => (window.effect = null) };
      window.pad = { index: 0, id: "Pad", mapping: "standard", axes: [0, 0, 0, 0], buttons, vibrationActuator };
      navigator.getGamepads = () => [window.pad];
    });
    await tab.page.evaluate(() => {
      window.pad.axes[2] = 1;
      window.pad.buttons[6].value = 0.5;
      window.pad.buttons[7] = window.pad.buttons[1] = { pressed: true, value: 1 };
    });
    await gets(({ aim, brake, buttons }) => aim[0] === 127 && Math.abs(brake - 128) < 2 && buttons === (dash | fire));
    assert.equal(await tab.page.evaluate(() => window.effect.strongMagnitude), 0.5);
    await tab.press("Escape");
    assert.equal(await tab.page.evaluate(() => window.effect), null);
  }));

test("a pad with no standard mapping is mapped with that pad alone", () =>
  one.visit({}, async (open) => {
    const tab = await open("", () => {
      window.pad = { index: 0, id: "Stick", mapping: "", axes: [0, 1.2857], buttons: Array.from({ length: 8 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [window.pad];
    });
    const { gets } = listen(tab);
    const set = async (button, hat = 1.2857) => {
      await tab.page.evaluate((now) => {
        window.pad.buttons.forEach((each, index) => (each.pressed = index === now.button));
        window.pad.axes[1] = now.hat;
      }, { button, hat });
      await tab.frames(3);
    };
    await tab.sees(/new here/);
    const steps = [[3], [3], [-1, -1], [-1, 0.1429], [-1, 0.7143], [-1, -0.4286], [0], [6], [6], [3]];
    for (const step of steps) {
      await set(...step);
      await set(-1);
    }
    await tab.playing();
    await set(0, -0.4286);
    await gets(({ buttons }) => buttons === (dash | right));
  }));
