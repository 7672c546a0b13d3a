// Sound, as short buffers queued end to end. A worklet would need HTTPS, and a second copy of the mixer's memory.
import type { Program } from "./program";

const rate = 48_000;
const pairsPerBuffer = 512;
const longestLead = 0.2 * rate;

export class Speaker {
  private context?: AudioContext;
  /** In samples: the end of what is queued, and how far ahead to keep it. */
  private queued = 0;
  private lead = 0.05 * rate;

  constructor(private readonly program: Program) {
    if (!("AudioContext" in window)) return;
    for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, () => this.wake());
    setInterval(() => this.feed(), 10);
  }

  wake(): void {
    // Escape, and a finger that has only come down, do not count as gestures.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext({ sampleRate: rate, latencyHint: "interactive" });
    if (this.context.state !== "running") void this.context.resume();
  }

  sleep(): void {
    void this.context?.suspend();
  }

  private feed(): void {
    const context = this.context;
    if (context?.state !== "running" || document.hidden) return;
    const now = Math.ceil(context.currentTime * rate);
    if (this.queued < now) {
      // It ran dry, so this machine needs more in hand.
      if (this.queued > 0) this.lead = Math.min(this.lead + 2 * pairsPerBuffer, longestLead);
      this.queued = now + pairsPerBuffer;
    }
    for (; this.queued < now + this.lead; this.queued += pairsPerBuffer) {
      const address = this.program.call.mix(pairsPerBuffer);
      const samples = new Float32Array(this.program.memory, address, 2 * pairsPerBuffer);
      const buffer = context.createBuffer(2, pairsPerBuffer, rate);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let i = 0; i < pairsPerBuffer; ++i) channel[i] = samples[2 * i + side];
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.queued / rate);
    }
  }
}
