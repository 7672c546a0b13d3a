// The touch controls, and swipes. Any number of fingers may hold, and slide between, the buttons.
import type { Controls, Program } from "./program";

/** As in `upright::Buttons`, with two of the shell's own above them. */
const bits = { left: 1, up: 2, right: 4, down: 8, fire: 16, special: 32, focus: 64, pause: 128, rewind: 256 };
const directions = [bits.left, bits.up, bits.right, bits.down];
const menuControls: Controls = { swipes: false, fire: "OK", special: "", focus: "" };
const swipePixels = 22;

/** `spread` is how strong the lesser axis must be beside the greater: 1 allows no diagonals. */
function directionBits(x: number, y: number, spread: number): number {
  const across = Math.abs(x) >= spread * Math.abs(y) ? (x < 0 ? bits.left : bits.right) : 0;
  const along = Math.abs(y) > spread * Math.abs(x) ? (y < 0 ? bits.up : bits.down) : 0;
  return across | along;
}

interface Finger {
  /** Where it came down, or last completed a swipe. */
  x: number;
  y: number;
  began: "cross" | "buttons" | "screen";
  held: number;
}

export class TouchControls {
  private readonly fingers = new Map<number, Finger>();
  private readonly buttons = [...document.querySelectorAll<HTMLElement>("button[data-button]")];
  private controls = menuControls;

  constructor(
    private readonly program: Program,
    private readonly cross: HTMLElement,
  ) {
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    for (const kind of ["pointerup", "pointercancel"] as const) {
      addEventListener(kind, (event) => {
        if (this.fingers.delete(event.pointerId)) this.send();
      });
    }
  }

  setControls(controls = menuControls): void {
    this.controls = controls;
    for (const button of this.buttons) {
      const name = button.dataset.button;
      if (name === "fire" || name === "special" || name === "focus") button.textContent = controls[name];
    }
  }

  private press(event: PointerEvent): void {
    if (event.pointerType !== "touch" || !(event.target instanceof Element)) return;
    document.body.classList.add("touch");
    const began = event.target.closest("#cross") ? "cross" : event.target.closest("button") ? "buttons" : "screen";
    this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, began, held: 0 });
    this.move(event);
  }

  private move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    if (finger.began === "cross") {
      const box = this.cross.getBoundingClientRect();
      const [dx, dy] = [x - box.x - box.width / 2, y - box.y - box.height / 2];
      const fourWays = this.controls.swipes || this.controls === menuControls;
      finger.held = Math.hypot(dx, dy) < box.width / 10 ? 0 : directionBits(dx, dy, fourWays ? 1 : 0.5);
    } else if (finger.began === "buttons") {
      const name = document.elementFromPoint(x, y)?.closest("button")?.dataset.button;
      if (name) finger.held = bits[name as keyof typeof bits];
    } else if (this.controls.swipes && Math.hypot(x - finger.x, y - finger.y) >= swipePixels) {
      Object.assign(finger, { x, y, held: directionBits(x - finger.x, y - finger.y, 1) });
    }
    this.send();
  }

  private send(): void {
    const held = [...this.fingers.values()].reduce((all, finger) => all | finger.held, 0);
    this.program.call.touch(held % bits.pause, (held & bits.pause) !== 0, (held & bits.rewind) !== 0);
    directions.forEach((bit, index) => this.cross.children[index].classList.toggle("held", (held & bit) !== 0));
    for (const button of this.buttons) {
      button.classList.toggle("held", (held & bits[button.dataset.button as keyof typeof bits]) !== 0);
    }
  }
}
