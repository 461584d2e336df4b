// The card over a paused race: the ways to go on, every control, and whose pad is missing. It is on
// the path of `spindrift play`, so it loads no other menu until one is asked for.

import { seatColour } from "../../game/mod.ts";
import type { InputFrame, Player, Press } from "../../input/mod.ts";
import type { Action } from "../../scene/mod.ts";
import {
  type Area,
  button,
  CARD,
  cellsOf,
  centred,
  type ControlsView,
  type Cue,
  cutBottom,
  cutLeft,
  cutTop,
  drawButtons,
  drawControls,
  drawLine,
  drawParagraph,
  drawPlayerBadge,
  type Easel,
  fitInto,
  inset,
  middleOf,
  paints,
  popUp,
  type Prompt,
  ROW,
  type Row,
  RowList,
} from "../../ui/mod.ts";
import type { App } from "../app.ts";
import { MenuScreen } from "./menu_screen.ts";
import { settingsMenu } from "./on_demand.ts";

export interface PauseChoices extends ControlsView {
  resume(): void;
  restart?(): void;
  saveReplay?(): void;
  leave(): void;
  leaveLabel: string;
  /** A LAN match, which goes on. */
  isLive?: boolean;
  /** Called on every frame for as long as the menu is open, even under the settings. */
  tick?(): void;
}

const DESIGN = { width: 860, height: 520 };
const HEADLINE_HEIGHT = 84;
const LIST_WIDTH = 310;
const PROMPTS_HEIGHT = 38;
/** The others drive on until they see the pause, with buttons that here resume, restart and leave. */
const NOTICING_MILLISECONDS = 800;
const MISSING = "Plug in again, or resume and a bot takes over.";

export class PauseMenu extends MenuScreen {
  protected readonly title = "";
  protected override readonly backLabel = "";
  protected override readonly keepsHud = true;
  protected readonly body = new RowList(() => this.#rows(), { pitch: 60 });
  readonly #openedAt = performance.now();
  #hasSaved = false;

  constructor(app: App, private readonly choices: PauseChoices) {
    super(app);
  }

  keepUp(): void {
    this.choices.tick?.();
  }

  override listen(input: InputFrame): void {
    if (input.unplugged.length + input.replugged.length > 0) this.stir();
    const isSudden = this.app.controls.seats.players.length > 1 &&
      performance.now() - this.#openedAt < NOTICING_MILLISECONDS;
    const presses = input.presses.filter(({ action }) => !isSudden || action === "pause");
    super.listen({ ...input, presses });
  }

  protected override hear(press: Press): Cue | undefined {
    const { resume, restart, leave } = this.choices;
    const shortcuts: Partial<Record<Action, () => void>> = {
      pause: resume,
      cancel: resume,
      restart,
      leave,
    };
    const shortcut = shortcuts[press.action];
    if (!shortcut) return super.hear(press);
    this.#closeAnd(shortcut);
    return shortcut === restart ? "confirm" : "cancel";
  }

  /** They are on the card, clear of the HUD. */
  protected override get prompts(): Prompt[] {
    return [];
  }

  protected override paint(easel: Easel): void {
    const { raised, SUN } = paints, { isLive, restart, leaveLabel } = this.choices;
    const missing = this.app.controls.seats.players.filter(({ device }) => !device);
    const prompts: Prompt[] = [
      ...this.body.prompts,
      { inputs: ["pause"], label: "Resume" },
      ...restart ? [{ inputs: ["restart" as const], label: "Restart" }] : [],
      { inputs: ["leave"], label: leaveLabel },
    ];
    fitInto(easel, inset(easel.area, 16, 36), DESIGN.width, DESIGN.height, (design) => {
      const [headline, rest] = cutTop(design, HEADLINE_HEIGHT, 8);
      const [, card] = cutTop(design, HEADLINE_HEIGHT / 2);
      const [columns, foot] = cutBottom(inset(rest, 26, 12), PROMPTS_HEIGHT, 10);
      const [list, side] = cutLeft(columns, LIST_WIDTH, 30);
      popUp(easel, design, easel.ageOf(this), () => {
        easel.box(card, CARD, 18);
        const text = isLive ? "STILL PLAYING" : "PAUSED";
        drawLine(easel, headline, text, { size: 80, paint: raised(SUN), align: "centre" });
        this.body.draw(easel, list);
        if (missing.length > 0) drawMissing(easel, side, missing);
        else drawControls(easel, side, this.choices);
        drawButtons(easel, foot, prompts, (action) => this.click(action));
      });
    });
  }

  #rows(): Row[] {
    const { resume, restart, saveReplay, leave, leaveLabel } = this.choices;
    const save = () => {
      this.#hasSaved = true;
      saveReplay!();
    };
    return [
      button("Resume", () => this.#closeAnd(resume), { icon: "play" }),
      ...restart ? [button("Restart", () => this.#closeAnd(restart), { icon: "flag" })] : [],
      ...saveReplay
        ? [button("Save replay", save, { icon: "monitor", isDisabled: this.#hasSaved })]
        : [],
      button("Settings", () => this.open(settingsMenu(this.app)), { icon: "cog" }),
      button(leaveLabel, () => this.#closeAnd(leave), { icon: "cross" }),
    ];
  }

  #closeAnd(deed: () => void): void {
    this.app.screens.pop(this);
    deed();
  }
}

function drawMissing(easel: Easel, area: Area, players: Player[]): void {
  const { MIST, SALMON, WHITE } = paints;
  const block = centred(area, Infinity, 60 * players.length + 56);
  const [list, advice] = cutBottom(block, 52, 4);
  cellsOf(list, players.length, 1, 4).forEach((row, index) => {
    const { index: seat, profile } = players[index], { height } = row;
    easel.panel(row, ROW);
    drawPlayerBadge(
      easel.painter,
      seat + 1,
      seatColour(seat),
      row.left + 32,
      middleOf(row).y,
      0.7 * height,
    );
    const [, words] = cutLeft(inset(row, 12, 0), 54),
      [name, state] = cutLeft(words, 0.66 * words.width, 6);
    const style = { size: Math.min(26, 0.62 * height), paint: WHITE };
    drawLine(easel, name, profile, style);
    drawLine(easel, state, "Unplugged", { ...style, paint: SALMON, align: "right" });
  });
  drawParagraph(easel, advice, MISSING, { size: 22, paint: MIST, align: "centre" });
}
