// The canvas, with one of its pixels to each of the device's, and the mouse or finger on it.
import type { Program } from "./program";

function newSurface(): CanvasRenderingContext2D {
  return contextOf(document.createElement("canvas"));
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

function resize({ canvas }: CanvasRenderingContext2D, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export class Screen {
  width = 1;
  height = 1;
  private readonly shown: CanvasRenderingContext2D;
  private readonly source = newSurface();
  private readonly enlarged = newSurface();

  constructor(readonly canvas: HTMLCanvasElement) {
    this.shown = contextOf(canvas);
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.measure();
    new ResizeObserver(([entry]) => this.measure(exact ? entry.devicePixelContentBoxSize[0] : undefined)).observe(canvas, {
      box: exact ? "device-pixel-content-box" : "content-box",
    });
  }

  show(image: ImageData, [x, y, width, height]: number[]): void {
    resize(this.shown, this.width, this.height);
    resize(this.source, image.width, image.height);
    this.source.putImageData(image, 0, 0);

    // At a scale that is not whole, smoothing down from the next whole one keeps every pixel the same size.
    const scale = Math.ceil(width / image.width);
    const whole = scale * image.width === width;
    let picture = this.source.canvas;
    if (!whole && scale > 1) {
      resize(this.enlarged, scale * image.width, scale * image.height);
      this.enlarged.imageSmoothingEnabled = false;
      this.enlarged.drawImage(picture, 0, 0, scale * image.width, scale * image.height);
      picture = this.enlarged.canvas;
    }
    this.shown.fillRect(0, 0, this.width, this.height);
    this.shown.imageSmoothingEnabled = !whole;
    this.shown.drawImage(picture, x, y, width, height);
  }

  sendPointerTo(program: Program): void {
    // The first finger on the picture is the pointer, whatever other fingers hold on the touch controls.
    let finger: number | undefined;
    let last = new MouseEvent("");
    const send = (event: MouseEvent, wheel: number, cancelled = false): void => {
      const box = this.canvas.getBoundingClientRect();
      const density = this.width / box.width;
      const buttons = cancelled ? 0 : event.buttons;
      program.call.pointer((event.clientX - box.x) * density, (event.clientY - box.y) * density, buttons, wheel, finger !== undefined);
    };
    for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      this.canvas.addEventListener(kind, (event) => {
        if (kind === "pointerdown") this.canvas.setPointerCapture(event.pointerId);
        if (kind === "pointerdown" && event.pointerType === "touch") finger ??= event.pointerId;
        if (finger === undefined ? event.pointerType === "touch" : event.pointerId !== finger) return;
        // A cancelled touch has no place of its own.
        if (kind !== "pointercancel") last = event;
        send(last, 0, kind === "pointercancel");
        if (kind === "pointerup" || kind === "pointercancel") finger = undefined;
      });
    }
    // The middle button would start the browser's scrolling, or paste.
    for (const kind of ["mousedown", "mouseup"] as const) {
      this.canvas.addEventListener(kind, (event) => event.button === 1 && event.preventDefault());
    }
    const turn = (event: WheelEvent): void => {
      if (event.ctrlKey) return;
      event.preventDefault();
      send(event, -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
    };
    this.canvas.addEventListener("wheel", turn, { passive: false });
    addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private measure(size?: ResizeObserverSize): void {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
    // Under device emulation, the exact size ignores the emulated ratio.
    const trusted = size && Math.abs(size.inlineSize - width) < 2;
    this.width = Math.max(1, trusted ? size.inlineSize : Math.round(width));
    this.height = Math.max(1, trusted ? size.blockSize : Math.round(height));
  }
}
