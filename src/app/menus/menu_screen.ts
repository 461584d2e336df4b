// The base of every menu. It routes pads, keys and the mouse to one widget, plays the sounds, and
// draws the title and the prompts. The least that a screen need be is:
//
//     class SoundMenu extends MenuScreen {
//       protected readonly title = "Sound";
//       protected readonly body = new RowList(() => [
//         slider("Music", { least: 0, most: 1, step: 0.05 }, sound.music, (v) => sound.music = v),
//         button("Reset", () => this.ask({ title: "Reset?", answers: [{ label: "No" }, yes] })),
//       ]);
//     }
//
// Override `paint` to place the body or to draw beside it, `hear` for buttons of the screen's own,
// and `listen` (calling this one) for what must be done on every frame. For slow work, see
// loading.ts; for the steps that set up a match, step_menu.ts and local_match.ts.

import type { InputFrame, Press } from "../../input/mod.ts";
import { type Action, Failure } from "../../scene/mod.ts";
import {
  type Area,
  bodyOf,
  type Cue,
  cutLeft,
  Dialogue,
  drawFoot,
  drawTitle,
  Easel,
  type Prompt,
  type Question,
  TextEntry,
  type TextRequest,
  type Widget,
} from "../../ui/mod.ts";
import type { App } from "../app.ts";
import type { Frame, Screen } from "../screen.ts";

const COLUMN_WIDTH = 680;
/** Frames are drawn for this long after anything happens, even out of focus, so that it settles. */
const SETTLING_SECONDS = 0.8;

export abstract class MenuScreen implements Screen {
  /** On the ribbon. With "" there is none. */
  protected abstract readonly title: string;
  /** Has the focus, unless there is a `popUp`. */
  protected abstract readonly body: Widget;
  /** Shown in place of the body until it is set to nothing. `ask` and `askForText` use it. */
  protected popUp?: Widget;
  /** What the prompt for cancel says. With "" there is none. */
  protected readonly backLabel: string = "Back";
  /** Over a race, a menu hides the HUD unless it says otherwise. */
  protected readonly keepsHud: boolean = false;
  readonly #easel: Easel;
  #stirredAt?: number;
  #isSettled = false;

  constructor(protected readonly app: App) {
    this.#easel = new Easel(app.display.font);
  }

  enter(): void {
    this.#easel.forget();
    // Up is also the throttle, and is still held as a race is paused.
    this.app.controls.stopRepeats();
    this.stir();
  }

  listen({ presses, pointer, typed }: InputFrame): void {
    const { screens } = this.app;
    // Once a press has led elsewhere, the rest were not meant for this screen or for that one.
    const isCurrent = () => screens.top === this && !this.app.loading;
    if (typed) this.answer(this.type(typed));
    for (const press of presses) {
      if (isCurrent() && !isEcho(press, presses)) this.answer(this.#route(press));
    }
    if (isCurrent()) this.answer(this.#easel.point(pointer));
    if (isCurrent() && pointer.rightClicked) this.answer(this.click("cancel"));
    this.#setTyping(isCurrent() && this.isTyping);
    this.app.isStale ||= !this.#isSettled;
  }

  draw({ list, window: viewport, seconds }: Frame): void {
    const easel = this.#easel, { display: { preferences }, controls } = this.app;
    if (!this.keepsHud) list.clear();
    easel.begin(list, { viewport, seconds, preferences, legend: controls.lastUsed.legend });
    if (this.title) drawTitle(easel, this.title, easel.ageOf(this));
    if (this.popUp) this.popUp.draw(easel, bodyOf(easel));
    else this.paint(easel, bodyOf(easel));
    drawFoot(easel, this.popUp?.prompts ?? this.prompts, (action) => this.click(action));
    this.#stirredAt ??= seconds;
    this.#isSettled = seconds - this.#stirredAt > SETTLING_SECONDS;
  }

  close(): void | Promise<void> {
    this.#setTyping(false);
  }

  complain({ message }: Failure): void {
    this.tell("That did not work", message);
    this.answer("refuse");
  }

  /** Draws all between the title and the prompts: by default the body, in a column on the left. */
  protected paint(easel: Easel, area: Area): void {
    this.body.draw(easel, cutLeft(area, Math.min(COLUMN_WIDTH, area.width))[0]);
  }

  /** Each is also a button for the mouse. */
  protected get prompts(): Prompt[] {
    const back: Prompt[] = this.backLabel ? [{ inputs: ["cancel"], label: this.backLabel }] : [];
    return [...this.body.prompts, ...back];
  }

  /** Gives the cue to play, if the press did anything. A clicked prompt comes as the keyboard's. */
  protected hear({ action, device }: Press): Cue | undefined {
    const cue = this.body.act(action, device.legend.family);
    if (cue || action !== "cancel" || !this.backLabel) return cue;
    this.back();
    return "cancel";
  }

  /** On cancel, or a right click. */
  protected back(): void {
    this.app.screens.pop(this);
  }

  protected get isTyping(): boolean {
    return (this.popUp ?? this.body).type !== undefined;
  }

  protected type(text: string): Cue | undefined {
    return (this.popUp ?? this.body).type?.(text);
  }

  /** For a screen whose code is loaded on demand. It is dropped if the player has gone elsewhere. */
  protected async open(loading: Promise<Screen>): Promise<void> {
    const screen = await loading, { screens } = this.app;
    if (screens.top === this) screens.push(screen);
  }

  protected ask(question: Question): void {
    this.popUp = new Dialogue(question, () => this.popUp = undefined);
  }

  protected tell(title: string, text: string): void {
    this.ask({ title, text, answers: [{ label: "OK" }] });
    this.stir();
  }

  protected askForText(request: TextRequest): void {
    const { family } = this.app.controls.lastUsed.legend;
    this.popUp = new TextEntry(request, () => this.popUp = undefined, family);
  }

  /** Gives what the work gives. If it ends in a `Failure`, the player is told why instead. */
  protected attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.complain(error);
    }
  }

  /** Plays the cue, if there is one. */
  protected answer(cue: Cue | undefined): void {
    if (!cue) return;
    this.app.sound.cue(cue);
    this.stir();
  }

  /** Call it when something changes that no press caused, so that it shows even out of focus. */
  protected stir(): void {
    this.#stirredAt = undefined;
    this.app.isStale = true;
  }

  /** Acts for the mouse, which belongs to whoever has the keyboard. */
  protected click(action: Action): Cue | undefined {
    const { devices, seats } = this.app.controls;
    const player = seats.players.find(({ device }) => device?.kind === "keyboard");
    const device = player?.device ?? devices.find(({ kind }) => kind === "keyboard")!;
    return this.#route({ action, device, player, isRepeat: false });
  }

  #route(press: Press): Cue | undefined {
    return this.popUp ? this.popUp.act(press.action, press.device.legend.family) : this.hear(press);
  }

  #setTyping(isTyping: boolean): void {
    if (isTyping === this.app.controls.isTyping) return;
    this.app.controls.isTyping = isTyping;
    this.app.window.setTyping(isTyping);
  }
}

/** Esc is both cancel and pause, and must take only one step back. */
function isEcho({ action, device }: Press, presses: Press[]): boolean {
  return action === "pause" &&
    presses.some((other) => other.action === "cancel" && other.device === device);
}
