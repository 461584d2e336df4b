// Times a frame on the GPU now and then. Under vsync the frame rate alone cannot tell a card that
// is nearly idle from one that only just keeps up.

/** Reading the result waits for the GPU, so it is not done every frame. */
const SAMPLE_EVERY_MILLISECONDS = 500;
const BYTES = 2 * BigUint64Array.BYTES_PER_ELEMENT;

export class GpuTimer {
  /** Of a recent frame. It takes two samples to know. */
  milliseconds: number | undefined;
  readonly #querySet: GPUQuerySet;
  readonly #resolved: GPUBuffer;
  readonly #readable: GPUBuffer;
  #state: "idle" | "timing" | "timed" | "reading" = "idle";
  #sampledAt = -Infinity;
  #previous?: { ticks: bigint; milliseconds: number };

  constructor(device: GPUDevice) {
    const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    const label = "timer";
    this.#querySet = device.createQuerySet({ label, type: "timestamp", count: 2 });
    this.#resolved = device.createBuffer({ label, size: BYTES, usage: QUERY_RESOLVE | COPY_SRC });
    this.#readable = device.createBuffer({ label, size: BYTES, usage: COPY_DST | MAP_READ });
  }

  /** For the frame's first timed pass, if this frame is to be timed. */
  start(): GPURenderPassTimestampWrites | undefined {
    // A frame later the GPU has done, or nearly, so the wait is short.
    if (this.#state === "timed") this.#read();
    const now = performance.now();
    if (this.#state !== "idle" || now - this.#sampledAt < SAMPLE_EVERY_MILLISECONDS) return;
    this.#state = "timing";
    this.#sampledAt = now;
    return { querySet: this.#querySet, beginningOfPassWriteIndex: 0 };
  }

  /** For the frame's last pass. */
  stop(): GPURenderPassTimestampWrites | undefined {
    if (this.#state === "timing") return { querySet: this.#querySet, endOfPassWriteIndex: 1 };
  }

  /** After the last pass. */
  collect(commands: GPUCommandEncoder): void {
    if (this.#state !== "timing") return;
    commands.resolveQuerySet(this.#querySet, 0, 2, this.#resolved, 0);
    commands.copyBufferToBuffer(this.#resolved, 0, this.#readable, 0, BYTES);
    this.#state = "timed";
  }

  async #read(): Promise<void> {
    this.#state = "reading";
    // Mapping fails only once the device is gone, and then there is nothing more to time.
    const isMapped = await this.#readable.mapAsync(GPUMapMode.READ).then(() => true, () => false);
    if (!isMapped) return;
    const [start, end] = new BigUint64Array(this.#readable.getMappedRange());
    this.#readable.unmap();
    this.#state = "idle";

    // Cards count in ticks of their own, whose length is found by comparing them with the clock.
    const previous = this.#previous;
    if (previous && start > previous.ticks && end >= start) {
      const tickMilliseconds = (this.#sampledAt - previous.milliseconds) /
        Number(start - previous.ticks);
      this.milliseconds = Number(end - start) * tickMilliseconds;
    }
    this.#previous = { ticks: start, milliseconds: this.#sampledAt };
  }
}
