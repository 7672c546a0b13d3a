// The touch controls, and swipes. Any number of fingers may hold, and slide between, the buttons.
import type { Controls, Program } from "./program";

/** As in `upright::Buttons`, with the shell's own above them: see touch_layout.cpp. */
const bits = { left: 1, up: 2, right: 4, down: 8, fire: 16, special: 32, focus: 64, pause: 1 << 28, rewind: 1 << 29 };
const directions = [bits.left, bits.up, bits.right, bits.down];
const menuControls: Controls = { swipes: false, directions: true, stick: false, aim: false, rewind: true, fire: "OK", special: "", focus: "", extras: [] };
const swipePixels = 22;
/** Up to this many further buttons are large, and all for the right hand. */
const fewExtras = 4;

type Tilt = [number, number];

/** Where a finger is on a round control, from -1 to 1. Full tilt comes well inside the rim. */
function tiltOn(control: HTMLElement, x: number, y: number): Tilt {
  const box = control.getBoundingClientRect();
  const [dx, dy] = [x - box.x - box.width / 2, y - box.y - box.height / 2];
  const reach = Math.max(box.width * 0.35, Math.hypot(dx, dy), 1);
  return [dx / reach, dy / reach];
}

function bitOf(button?: HTMLElement | null): number {
  return Number(button?.dataset.bit ?? bits[button?.dataset.button as keyof typeof bits] ?? 0);
}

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
  began: "cross" | "aim" | "buttons" | "screen";
  held: number;
  tilt?: Tilt;
}

export class TouchControls {
  private readonly fingers = new Map<number, Finger>();
  private controls = menuControls;
  private shown = "";

  constructor(
    private readonly program: Program,
    private readonly cross: HTMLElement,
    private readonly aim: HTMLElement,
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
    if (this.shown === JSON.stringify(controls)) return;
    this.shown = JSON.stringify(controls);
    this.controls = controls;
    for (const button of this.buttons()) {
      const name = button.dataset.button;
      if (name === "fire" || name === "special" || name === "focus") button.textContent = controls[name];
      if (name === "rewind") button.classList.toggle("unused", !controls.rewind);
      if (name === "fire") button.parentElement?.toggleAttribute("hidden", controls.aim);
    }
    this.cross.classList.toggle("unused", !controls.directions);
    this.cross.classList.toggle("analog", controls.stick);
    this.aim.hidden = !controls.aim;

    const extras = controls.extras.map(({ label, bit }) => {
      const button = Object.assign(document.createElement("button"), { textContent: label, tabIndex: -1 });
      button.dataset.bit = String(bit);
      return button;
    });
    const [left, right] = document.querySelectorAll(".extras");
    const forRight = Math.max(fewExtras, Math.ceil(extras.length / 2));
    right.replaceChildren(...extras.slice(0, forRight));
    left.replaceChildren(...extras.slice(forRight));
    for (const hand of [left, right]) hand.classList.toggle("many", forRight > fewExtras + 2);
  }

  private buttons(): HTMLElement[] {
    return [...document.querySelectorAll<HTMLElement>(".hand button")];
  }

  private press(event: PointerEvent): void {
    const { target } = event;
    if (event.pointerType !== "touch" || !(target instanceof Element)) return;
    document.body.classList.add("touch");
    const began = this.cross.contains(target) ? "cross" : this.aim.contains(target) ? "aim" : target.closest("button") ? "buttons" : "screen";
    this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, began, held: 0 });
    this.move(event);
  }

  private move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    if (finger.began === "cross") {
      const tilt = tiltOn(this.cross, x, y);
      const fourWays = this.controls.swipes || this.controls === menuControls;
      // The program makes the directions of an analog stick itself.
      finger.tilt = this.controls.stick ? tilt : undefined;
      finger.held = this.controls.stick || Math.hypot(...tilt) < 0.29 ? 0 : directionBits(...tilt, fourWays ? 1 : 0.5);
    } else if (finger.began === "aim") {
      finger.tilt = this.controls.aim ? tiltOn(this.aim, x, y) : undefined;
    } else if (finger.began === "buttons") {
      finger.held = bitOf(document.elementFromPoint(x, y)?.closest("button")) || finger.held;
    } else if (this.controls.swipes && Math.hypot(x - finger.x, y - finger.y) >= swipePixels) {
      Object.assign(finger, { x, y, held: directionBits(x - finger.x, y - finger.y, 1) });
    }
    this.send();
  }

  private send(): void {
    const fingers = [...this.fingers.values()];
    const held = fingers.reduce((all, finger) => all | finger.held, 0);
    const [stick, aim] = (["cross", "aim"] as const).map((name) => {
      const tilt: Tilt = fingers.find((finger) => finger.began === name)?.tilt ?? [0, 0];
      this[name].querySelector("b")?.style.setProperty("translate", `${tilt[0] * 75}% ${tilt[1] * 75}%`);
      return tilt;
    });
    this.program.call.touch(held, ...stick, ...aim);
    directions.forEach((bit, index) => this.cross.children[index].classList.toggle("held", (held & bit) !== 0));
    for (const button of this.buttons()) button.classList.toggle("held", (held & bitOf(button)) !== 0);
  }
}
