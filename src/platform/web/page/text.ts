// A hidden field, through which input methods and a phone's keyboard type into a game.
import type { Program } from "./program";

/** The field always holds this, since a phone sends nothing for Backspace where there is nothing to delete. */
const filler = "\u200b";

export class TextField {
  private wanted = false;

  constructor(
    private readonly program: Program,
    private readonly field: HTMLInputElement,
    private readonly canvas: HTMLCanvasElement,
  ) {
    field.addEventListener("input", (event) => (event as InputEvent).isComposing || this.flush());
    field.addEventListener("compositionstart", () => field.classList.add("composing"));
    field.addEventListener("compositionend", () => this.flush());
    // A phone's keys have no places, so they do not reach the program as keys.
    field.addEventListener("keydown", ({ key, code, isComposing }) => {
      if (key === "Enter" && !code && !isComposing) this.type("\n");
    });
    // A phone may open its keyboard only inside a gesture, and only for a field that did not have the focus.
    addEventListener("click", ({ target }) => {
      if (!this.wanted) return;
      if (target instanceof Element && target.id === "keyboard") field.blur();
      field.focus({ preventScroll: true });
    });
  }

  setWanted(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    // The program is in the middle of a call, and a change of focus can send it text.
    queueMicrotask(() => {
      if (!this.wanted) this.canvas.focus();
      this.field.hidden = !this.wanted;
      this.clear();
      if (this.wanted) this.field.focus({ preventScroll: true });
    });
  }

  private flush(): void {
    const { value } = this.field;
    this.type(value.includes(filler) ? value.replace(filler, "") : value || "\b");
    this.clear();
  }

  private clear(): void {
    this.field.classList.remove("composing");
    this.field.value = filler;
    this.field.setSelectionRange(1, 1);
  }

  private type(text: string): void {
    if (!text) return;
    this.program.queue(text);
    this.program.call.type();
  }
}
