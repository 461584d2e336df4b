// Shows on standard error how far a long job has got. Sent to a file, it takes a line for each step.

const CELLS = 24;
const CLEAR_LINE = "\r\x1b[K";

export class ProgressBar {
  readonly #isTerminal = Deno.stderr.isTerminal();
  #shown = "";

  /** `share` is of the whole job. */
  show(share: number, step: string): void {
    const filled = "#".repeat(Math.round(share * CELLS)).padEnd(CELLS, "-");
    const line = `[${filled}] ${String(Math.round(100 * share)).padStart(3)}% ${step}`;
    const news = this.#isTerminal ? line : step;
    if (news === this.#shown) return;
    this.#shown = news;
    if (!this.#isTerminal) return console.error("%s", line);
    // Only the last row of a line that has wrapped could be cleared.
    const fitted = line.slice(0, (Deno.consoleSize().columns || Infinity) - 1);
    Deno.stderr.writeSync(new TextEncoder().encode(CLEAR_LINE + fitted));
  }

  [Symbol.dispose](): void {
    if (this.#isTerminal) Deno.stderr.writeSync(new TextEncoder().encode(CLEAR_LINE));
    else this.show(1, "done");
  }
}
