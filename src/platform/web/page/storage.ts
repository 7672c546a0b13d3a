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

export function storageImports(program: Program): Imports {
  const attempt =
    (work: (key: string, bytes: number) => void) =>
    (key: number, bytes: number): boolean => {
      try {
        work(program.text(key), bytes);
        return true;
      } catch (fault) {
        const full = fault instanceof DOMException && fault.name === "QuotaExceededError";
        program.queue(full ? "The browser's storage is full." : "The browser's storage is blocked.");
        return false;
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
    write_stored: attempt((key, bytes) => localStorage.setItem(key, latin1(program.bytes(bytes)))),
    remove_stored: attempt((key) => localStorage.removeItem(key)),
  };
}
