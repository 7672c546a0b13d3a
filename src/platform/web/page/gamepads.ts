// Browsers give gamepads no events, so each frame is compared with the last.
import type { Program } from "./program";

interface State {
  id: string;
  buttons: number[];
  axes: number[];
}

const standardButtons = 16;
const [leftTrigger, rightTrigger] = [6, 7];
/** As `Host::touch_screen`. */
const touchScreen = -1;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may forbid them, and plain HTTP hides them.
    return [];
  }
}

export function rumble(device: number, strength: number, seconds: number): void {
  const duration = Math.ceil(seconds * 1000);
  if (device === touchScreen) {
    // A phone has only one strength, so a weak shake is a short one.
    if ("vibrate" in navigator) navigator.vibrate(Math.ceil(duration * strength));
    return;
  }
  const motors: GamepadHapticActuator | undefined = connected().find((pad) => pad.index === device)?.vibrationActuator;
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  (strength > 0 ? motors?.playEffect?.("dual-rumble", effect) : motors?.reset?.())?.catch(() => undefined);
}

function sendStandard({ call }: Program, pad: Gamepad, before?: State): State {
  if (!before) call.pad_plugged(pad.index, true);
  const buttons = pad.buttons.slice(0, standardButtons).map(({ pressed, value }, button) => {
    const trigger = button === leftTrigger || button === rightTrigger;
    const now = trigger ? value || Number(pressed) : Number(pressed);
    if (now === (before?.buttons[button] ?? 0)) return now;
    if (trigger) call.pad_trigger(pad.index, button === rightTrigger, now);
    else call.pad_press(pad.index, button, pressed);
    return now;
  });
  const axes = [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0);
  for (const x of [0, 2]) {
    if (axes[x] !== before?.axes[x] || axes[x + 1] !== before.axes[x + 1]) call.pad_stick(pad.index, axes[x], axes[x + 1], x > 0);
  }
  return { id: pad.id, buttons, axes };
}

function sendRaw(program: Program, pad: Gamepad, before?: State): State {
  const now = { id: pad.id, buttons: pad.buttons.map((button) => Number(button.pressed)), axes: [...pad.axes] };
  const send = (buttons: number[]): void => {
    program.queue(pad.id);
    program.queue(new Uint8Array(buttons));
    program.queue(new Uint8Array(new Float32Array(now.axes).buffer));
    program.call.raw_pad(pad.index);
  };
  // A browser hides a pad until one of its buttons is pressed, and that press should count.
  if (!before) send(now.buttons.map(() => 0));
  if (JSON.stringify(now) !== JSON.stringify(before)) send(now.buttons);
  return now;
}

export class Gamepads {
  private readonly seen = new Map<number, State>();

  poll(program: Program): void {
    const pads = connected();
    for (const [index, { id }] of this.seen) {
      if (pads.some((pad) => pad.index === index && pad.id === id)) continue;
      this.seen.delete(index);
      program.call.pad_plugged(index, false);
    }
    for (const pad of pads) {
      const send = (pad.mapping ?? "standard") === "standard" ? sendStandard : sendRaw;
      this.seen.set(pad.index, send(program, pad, this.seen.get(pad.index)));
    }
  }
}
