import type { Screen, World } from "./screen.ts";

/** Screens may change it at any time. They are told in `settle`, between frames. */
export class ScreenStack {
  readonly #screens: Screen[] = [];
  readonly #removed: Screen[] = [];
  #entered?: Screen;

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  get bottom(): Screen | undefined {
    return this.#screens[0];
  }

  get world(): World | undefined {
    return this.#screens.findLast(({ world }) => world)?.world;
  }

  push(screen: Screen): void {
    this.#screens.push(screen);
  }

  /** Takes off that screen and all above it. Once the last has gone, the window closes. */
  pop(screen = this.top): void {
    const index = screen ? this.#screens.indexOf(screen) : -1;
    if (index >= 0) this.#removed.push(...this.#screens.splice(index).reverse());
  }

  /** Takes off all that is above that screen. */
  returnTo(screen: Screen): void {
    const above = this.#screens[this.#screens.indexOf(screen) + 1];
    if (above) this.pop(above);
  }

  clear(): void {
    this.pop(this.bottom);
  }

  keepUp(): void {
    for (const screen of [...this.#screens]) screen.keepUp?.();
  }

  /** Gives whether another screen has come to the top. */
  async settle(): Promise<boolean> {
    const before = this.#entered;
    while (this.#removed.length > 0 || this.#entered !== this.top) {
      for (const screen of this.#removed.splice(0)) await screen.close?.();
      if (this.#entered !== this.top) (this.#entered = this.top)?.enter?.();
    }
    return this.#entered !== before;
  }
}
