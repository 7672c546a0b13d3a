// A desktop program in a real window, on a display and with a data folder of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

/** Gives the program's window a size, runs `work(mouse)` on it, and then closes it as a terminal would. */
export async function inWindow(program, { title, size, home }, work) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x760x24"]);
  let child;
  try {
    const [number] = await once(server.stdout, "data");
    const env = { PATH: process.env.PATH, LANG: "en", SDL_AUDIODRIVER: "none", DISPLAY: `:${Number(number)}` };
    child = spawn(program, [], { env: { ...env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home }, stdio: "ignore" });
    const tool = (...words) => execFileSync("xdotool", words.map(String), { env, encoding: "utf8", timeout: 30_000 });
    const window = tool("search", "--sync", "--onlyvisible", "--name", title).trim();
    tool("windowfocus", "--sync", window);
    tool("windowsize", window, size.width, size.height);
    const mouse = {
      move: (x, y) => tool("mousemove", "--window", window, Math.round(x), Math.round(y)),
      down: () => tool("mousedown", 1),
      up: () => tool("mouseup", 1),
    };
    await work(mouse);
    child.kill();
    assert.deepEqual(await once(child, "exit"), [0, null]);
  } finally {
    child?.kill();
    server.kill();
  }
}
