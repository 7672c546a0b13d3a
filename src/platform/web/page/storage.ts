// Files in localStorage, a byte to a character.
import { bytesOf, type Imports, type Program } from "./program";

function latin1(bytes: Uint8Array): string {
  const piece = 8192;
  let text = "";
  for (let start = 0; start < bytes.length; start += piece) {
    text += String.fromCharCode(...bytes.subarray(start, start + piece));
  }
  return text;
}

/** As `Access` in page.hpp. */
const access = { done: 0, blocked: 1, full: 2 };

let askedToLast = false;

/** Browsers may clear a page's storage unless asked not to. Some ask the user, so it waits until there is a game to keep. */
function askToLast(key: string): void {
  if (askedToLast || key.includes("/config/")) return;
  askedToLast = true;
  // It is missing on plain HTTP, and refused in some frames.
  (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => undefined);
}

export function storageImports(program: Program): Imports {
  const attempt =
    (work: (key: string, bytes: number) => void) =>
    (key: number, bytes: number): number => {
      try {
        work(program.text(key), bytes);
        return access.done;
      } catch (fault) {
        return fault instanceof DOMException && fault.name === "QuotaExceededError" ? access.full : access.blocked;
      }
    };
  return {
    read_stored: attempt((key) => {
      const text = localStorage.getItem(key);
      if (text !== null) program.queue(bytesOf(text));
    }),
    list_stored: attempt((prefix) => {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(prefix)) program.queue(key.slice(prefix.length));
      }
    }),
    write_stored: attempt((key, bytes) => {
      localStorage.setItem(key, latin1(program.bytes(bytes)));
      askToLast(key);
    }),
    remove_stored: attempt((key) => localStorage.removeItem(key)),
  };
}
