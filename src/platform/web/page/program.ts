// Loads the WebAssembly module and carries bytes to and from it. page.hpp and program.cpp are the other side.
import packed from "packed-program";

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(): void;
  open(): void;
  frame(now: number, width: number, height: number): void;
  mix(pairs: number): number;
  save(): void;
  key_down(key: number, letter: number, control: boolean, shift: boolean, alt: boolean, repeat: boolean): number;
  key_up(key: number): void;
  pad_plugged(device: number, plugged: boolean): void;
  pad_press(device: number, button: number, down: boolean): void;
  pad_stick(device: number, x: number, y: number, right: boolean): void;
  pad_trigger(device: number, right: boolean, pull: number): void;
  raw_pad(device: number): void;
  pointer(x: number, y: number, buttons: number, wheel: number, finger: boolean): void;
  touch(held: number, stickX: number, stickY: number, aimX: number, aimY: number): void;
  type(): void;
  focus(focused: boolean): void;
  full_screen(on: boolean): void;
  open_file(): void;
  open_link(pasted: boolean): void;
  sim(seed: number, ticks: number): void;
  verify(): void;
}

/** A game's touch controls. The label of a button that it does not use is empty. */
export interface Controls {
  swipes: boolean;
  directions: boolean;
  stick: boolean;
  aim: boolean;
  rewind: boolean;
  fire: string;
  special: string;
  focus: string;
  /** The buttons beyond those three, each with its bit for `touch`. */
  extras: { label: string; bit: number }[];
}

export interface Description {
  title: string;
  language: string;
  caption: string;
  /** While a panel waits for the players to stop pressing. */
  busy: boolean;
  cursor: boolean;
  typing: boolean;
  /** While the screen belongs to a game that is played by pointer alone, even if it is paused. */
  pointerOnly: boolean;
  /** Only while a game is being played. */
  controls?: Controls;
}

export type Imports = Record<string, (...values: number[]) => unknown>;

export function bytesOf(latin1: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(latin1.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = latin1.charCodeAt(i);
  return bytes;
}

export class Program {
  call!: Exports;
  private readonly queued: Uint8Array[] = [];

  async load(page: Imports): Promise<void> {
    const stream = new Blob([bytesOf(atob(packed))]).stream().pipeThrough(new DecompressionStream("gzip"));
    const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    const { instance } = await WebAssembly.instantiateStreaming(response, {
      page: {
        ...page,
        queued_size: () => this.queued[0]?.length ?? -1,
        dequeue: (to: number) => new Uint8Array(this.memory).set(this.queued.shift() ?? [], to),
      },
      env: { emscripten_notify_memory_growth: () => undefined },
      wasi_snapshot_preview1: this.system(),
    });
    this.call = instance.exports as unknown as Exports;
    this.call._initialize();
    this.call.start();
  }

  /** It is replaced whenever it grows, so never keep it. */
  get memory(): ArrayBuffer {
    return this.call.memory.buffer;
  }

  queue(value: string | Uint8Array): void {
    this.queued.push(typeof value === "string" ? new TextEncoder().encode(value) : value);
  }

  words(address: number, count: number): number[] {
    return [...new Int32Array(this.memory, address, count)];
  }

  bytes(address: number): Uint8Array<ArrayBuffer> {
    const [start, size] = this.words(address, 2);
    return new Uint8Array(this.memory, start, size);
  }

  text(address: number): string {
    return new TextDecoder().decode(this.bytes(address));
  }

  /** All that the C library gets of a system: no environment, and the console for its output. */
  private system(): Imports {
    const unsupported = (): number => 52;
    const put = (address: number, value: number): number => {
      new Int32Array(this.memory, address, 1)[0] = value;
      return 0;
    };
    const known: Imports = {
      environ_sizes_get: (count, size) => put(count, 0) + put(size, 0),
      environ_get: () => 0,
      fd_write: (_file, parts, count, written) => {
        const addresses = Array.from({ length: count }, (_, index) => parts + 8 * index);
        console.log(addresses.map((part) => this.text(part)).join(""));
        return put(written, addresses.reduce((sum, part) => sum + this.bytes(part).length, 0));
      },
    };
    return new Proxy(known, { get: (_, name: string) => known[name] ?? unsupported });
  }
}
