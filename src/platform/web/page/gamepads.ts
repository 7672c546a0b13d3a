// Browsers give gamepads no events, so each frame is compared with the last.
import type { Program } from "./program";

interface Seen {
  buttons: boolean[];
  stick: [number, number];
}

const standardButtons = 16;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may forbid them, and plain HTTP hides them.
    return [];
  }
}

export class Gamepads {
  private readonly seen = new Map<number, Seen>();

  poll({ call }: Program): void {
    const pads = connected();
    for (const index of this.seen.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.seen.delete(index);
      call.pad_plugged(index, false);
    }
    for (const pad of pads) {
      const before = this.seen.get(pad.index);
      if (!before) call.pad_plugged(pad.index, true);
      const buttons = pad.buttons.slice(0, standardButtons).map((button) => button.pressed);
      buttons.forEach((down, button) => {
        if (down !== (before?.buttons[button] ?? false)) call.pad_press(pad.index, button, down);
      });
      const [x = 0, y = 0] = pad.axes;
      if (x !== before?.stick[0] || y !== before.stick[1]) call.pad_stick(pad.index, x, y);
      this.seen.set(pad.index, { buttons, stick: [x, y] });
    }
  }
}
