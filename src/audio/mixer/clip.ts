/** A clip that plays once is faded over this long at each end, whatever its file holds. */
const FADE_SECONDS = { in: 0.001, out: 0.004 };

/** A short sound, held in memory. */
export class Clip {
  /** Frame `n` is at `n + 1`: interpolation looks one frame before the start and two past the end. */
  readonly samples: Int16Array<ArrayBuffer>;

  /** `read` fills in its frames. */
  constructor(
    readonly frames: number,
    readonly framesPerSecond: number,
    readonly isLoop: boolean,
    read: (frames: Int16Array) => void,
  ) {
    const samples = this.samples = new Int16Array(frames + 3);
    read(samples.subarray(1, frames + 1));
    if (isLoop) {
      samples[0] = samples[frames];
      samples.copyWithin(frames + 1, 1, 3);
      return;
    }
    const fadeIn = Math.min(frames, FADE_SECONDS.in * framesPerSecond);
    const fadeOut = Math.min(frames, FADE_SECONDS.out * framesPerSecond);
    for (let frame = 0; frame < fadeIn; frame++) samples[1 + frame] *= frame / fadeIn;
    for (let frame = 0; frame < fadeOut; frame++) samples[frames - frame] *= frame / fadeOut;
  }

  /** Frees its memory now. The mixer makes no garbage, so the collector might never come for it. */
  release(): void {
    this.samples.buffer.transfer(0);
  }
}
