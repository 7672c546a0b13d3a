// Files and links that the user brings and takes away.
import type { Imports, Program } from "./program";

/** One byte more than any of our files may have is enough for the program to refuse it. */
const mostBytes = (96 << 20) + 1;

/** The clipboard's own interface needs HTTPS, is refused in most frames, and answers only later. */
function copy(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export function fileImports(program: Program): Imports {
  const open = async (file?: File): Promise<void> => {
    if (!file) return;
    // A dropped folder cannot be read, and is reported as any other file that is none of ours.
    const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
    program.queue(file.name);
    program.queue(new Uint8Array(bytes));
    program.call.open_file();
  };
  const take = (data: DataTransfer | null, pasted: boolean): void => {
    if (!data) return;
    if (data.files.length > 0) return void open(data.files[0]);
    program.queue(data.getData("text/plain"));
    program.call.open_link(pasted);
  };
  addEventListener("paste", (event) => {
    // The program passes it on to a game that takes text, so the page's own field must not have it too.
    event.preventDefault();
    take(event.clipboardData, true);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer, false);
  });

  return {
    queue_address: () => program.queue(location.href.split("#")[0]),
    copy_text: (text) => copy(program.text(text)),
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
