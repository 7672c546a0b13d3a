// The host page: it joins the browser's devices to the program, and holds no rules and no menus.
import icon from "../../assets/icon.png";
import { fileImports } from "./files";
import { Gamepads, rumble } from "./gamepads";
import { Keyboard } from "./keyboard";
import { type Description, type Imports, Program } from "./program";
import { Screen } from "./screen";
import { Speaker } from "./speaker";
import { storageImports } from "./storage";
import { TextField } from "./text";
import { TouchControls } from "./touch";

function element<Kind extends HTMLElement>(selector: string): Kind {
  return document.querySelector(selector) as Kind;
}

function stopWith(fault: unknown): void {
  const equipped = ["WebAssembly", "DecompressionStream", "ResizeObserver"].every((feature) => feature in window);
  const sentence =
    equipped && !(fault instanceof WebAssembly.CompileError)
      ? `The game has stopped: ${fault instanceof Error ? fault.message : String(fault)}`
      : "This game needs WebAssembly with SIMD, which this browser lacks. Please try a newer one.";
  document.body.append(Object.assign(document.createElement("p"), { className: "message", textContent: sentence }));
}

function today(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

async function setFullScreen(program: Program, on: boolean): Promise<void> {
  // The program is still in the middle of a call.
  await Promise.resolve();
  if (on === Boolean(document.fullscreenElement)) return;
  // The stored setting asks for it at the start, which no browser allows.
  if (on && navigator.userActivation?.isActive === false) return program.call.full_screen(false);
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    program.call.full_screen(Boolean(document.fullscreenElement));
  }
}

/** `upright.sim(...)` and `upright.verify(...)` in the console. */
function consoleImports(program: Program): Imports {
  let answer: { summary: unknown; replay: Uint8Array } | undefined;
  const ask = (argument: string | Uint8Array, command: () => void): typeof answer => {
    program.queue(argument);
    command();
    return answer;
  };
  const upright = {
    sim: (game: string, seed: number, ticks: number) => ask(game, () => program.call.sim(seed, ticks)),
    verify: (replay: Uint8Array) => ask(replay, () => program.call.verify())?.summary,
  };
  Object.assign(window, { upright });
  return {
    answer: (text, file) => {
      answer = { summary: JSON.parse(program.text(text)), replay: program.bytes(file).slice() };
    },
  };
}

function followPage(program: Program, speaker: Speaker): void {
  const { call } = program;
  const open = (): void => {
    program.queue(location.hash.slice(1));
    call.open();
    // A link has now become a document. Reloading must show that, with any changes, and not the link again.
    if (location.hash.includes("=")) history.replaceState(null, "", location.href.split("#")[0]);
  };
  open();
  addEventListener("hashchange", open);
  addEventListener("focus", () => call.focus(true));
  addEventListener("blur", () => call.focus(false));
  addEventListener("pagehide", () => call.save());
  document.addEventListener("fullscreenchange", () => call.full_screen(Boolean(document.fullscreenElement)));
  document.addEventListener("visibilitychange", () => {
    call.focus(!document.hidden);
    if (!document.hidden) return speaker.wake();
    call.save();
    speaker.sleep();
  });
}

async function start(): Promise<void> {
  const program = new Program();
  const screen = new Screen(element("canvas"));
  const keyboard = new Keyboard();
  let favicon = icon;
  await program.load({
    ...storageImports(program),
    ...fileImports(program),
    ...consoleImports(program),
    seconds: () => performance.now() / 1000,
    date: today,
    entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],
    queue_languages: () => navigator.languages.forEach((tag) => program.queue(tag)),
    queue_key_label: (key) => program.queue(keyboard.label(key)),
    set_full_screen: (on) => void setFullScreen(program, on !== 0),
    rumble,
    set_icon: (png) => {
      favicon = `data:image/png;base64,${btoa(Array.from(program.bytes(png), (byte) => String.fromCharCode(byte)).join(""))}`;
    },
    show: (pixels, size, place) => {
      const [width, height] = program.words(size, 2);
      const image = new ImageData(new Uint8ClampedArray(program.memory, pixels, 4 * width * height), width);
      screen.show(image, program.words(place, 4));
    },
    describe: (json) => {
      const { title, language, caption, busy, cursor, typing, pointerOnly, controls } = JSON.parse(program.text(json)) as Description;
      document.title = title;
      document.documentElement.lang = language;
      document.body.classList.toggle("playing", controls !== undefined);
      document.body.classList.toggle("no-cursor", !cursor);
      document.body.classList.toggle("pointer-only", pointerOnly);
      element("#caption").textContent = caption;
      screen.canvas.setAttribute("aria-busy", String(busy && !controls));
      touch.setControls(controls);
      textField.setWanted(typing);
    },
    fail: (message) => {
      throw new Error(program.text(message));
    },
  });

  const touch = new TouchControls(program, element("#cross"), element("#aim"));
  const textField = new TextField(program, element("input"), screen.canvas);
  const gamepads = new Gamepads();
  followPage(program, new Speaker(program));
  keyboard.sendTo(program);
  screen.sendPointerTo(program);
  // Inside a frame, this saves the player a click.
  screen.canvas.focus();
  element<HTMLLinkElement>("link[rel=icon]").href = favicon;

  const frame = (milliseconds: number): void => {
    try {
      gamepads.poll(program);
      program.call.frame(milliseconds / 1000, screen.width, screen.height);
      requestAnimationFrame(frame);
    } catch (fault) {
      stopWith(fault);
    }
  };
  frame(performance.now());
  performance.mark("first frame");
}

start().catch(stopWith);
