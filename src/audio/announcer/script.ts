// The announcer's recordings, from the index that tools/sounds writes beside them.

import { Shuffle } from "../shuffle.ts";

export interface Take {
  /** Its index in `Script.paths`. */
  recording: number;
  text: string;
  seconds: number;
}

export class Script {
  readonly paths: string[] = [];
  readonly #takes = new Map<string, Shuffle<Take>>();

  constructor(folder: string) {
    const lines: Record<string, Omit<Take, "recording">[]> = JSON.parse(
      Deno.readTextFileSync(`${folder}/lines.json`),
    );
    for (const [line, variants] of Object.entries(lines)) {
      const takes = variants.map(({ text, seconds }, index): Take => (
        { recording: this.paths.push(`${folder}/${line}-${index + 1}.ogg`) - 1, text, seconds }
      ));
      this.#takes.set(line, new Shuffle(() => takes));
    }
  }

  /** A way of saying a line, other than the last if there is another. */
  take(line: string): Take | undefined {
    return this.#takes.get(line)?.next();
  }
}
