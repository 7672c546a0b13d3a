// Keys by position. An input method leaves them alone unless the text field has the focus.
import type { Program } from "./program";

function row(first: number, prefix: string, names: string): [string, number][] {
  return names.split(" ").map((name, index) => [prefix + name, first + index]);
}

/** USB HID usages by `KeyboardEvent.code`. F11 is left to the browser, which has a full screen of its own. */
const usages = new Map([
  ...row(4, "Key", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"),
  ...row(30, "Digit", "1 2 3 4 5 6 7 8 9 0"),
  ...row(40, "", "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"),
  ...row(51, "", "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10"),
  ...row(69, "", "F12"),
  ...row(73, "", "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"),
  ...row(84, "Numpad", "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal"),
  ...row(224, "", "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"),
]);

/** Like all shortcuts, these stay the browser's unless the program claims them. */
const browsersOwn = ["Tab", "F5", "F6", "F7", "F10", "F12"];

interface LayoutApi {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

export class Keyboard {
  private readonly labels = new Map<number, string>();
  private readonly held = new Set<number>();

  constructor() {
    // Refused inside a frame, and unknown to some browsers. Labels are then learnt as keys are pressed.
    (navigator as LayoutApi).keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((label, code) => this.learn(code, label)),
      () => undefined,
    );
  }

  label(usage: number): string {
    return this.labels.get(usage) ?? "";
  }

  sendTo(program: Program): void {
    addEventListener("keydown", (event) => {
      const usage = usages.get(event.code);
      const inField = event.target instanceof HTMLInputElement;
      // 229 is what some browsers give for the key that starts or ends an input method's word. Outside the field for
      // text, such keys still play.
      if (usage === undefined || (inField && (event.isComposing || event.keyCode === 229))) return;
      const control = event.ctrlKey || event.metaKey;
      if (!event.shiftKey && !event.altKey) this.learn(event.code, event.key);
      const letter = /^[!-~]$/.test(event.key) ? event.key.toLowerCase().charCodeAt(0) : 0;
      this.held.add(usage);
      const claimed = program.call.key_down(usage, letter, control, event.shiftKey, event.altKey, event.repeat);
      const types = inField && ([...event.key].length === 1 || event.key === "Dead");
      if (types && !claimed) return;
      if (claimed || !(control || event.altKey || browsersOwn.includes(event.code))) event.preventDefault();
    });
    addEventListener("keyup", (event) => {
      // While Command is down, a Mac reports the release of no other key.
      const released = event.key === "Meta" ? [...this.held] : [usages.get(event.code)];
      for (const usage of released) {
        if (usage !== undefined && this.held.delete(usage)) program.call.key_up(usage);
      }
    });
  }

  private learn(code: string, label: string): void {
    const usage = usages.get(code);
    const inOurFont = /^[!-~¡-þ]$/.test(label);
    if (usage !== undefined && inOurFont && !code.startsWith("Numpad")) this.labels.set(usage, label.toUpperCase());
  }
}
