// Files that the user brings and takes away.
import type { Imports, Program } from "./program";

/** One byte more than any replay may have is enough for the program to refuse it. */
const mostBytes = (64 << 20) + 1;

export function fileImports(program: Program): Imports {
  const open = async (file?: File): Promise<void> => {
    if (!file) return;
    // A dropped folder cannot be read, and is reported as any other file that is no replay.
    const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
    program.queue(file.name);
    program.queue(new Uint8Array(bytes));
    program.call.open_file();
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });

  return {
    choose_file: () => {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.addEventListener("change", () => void open(input.files?.[0]));
      input.click();
    },
    download: (name, bytes) => {
      const href = URL.createObjectURL(new Blob([program.bytes(bytes)], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: program.text(name) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}
