// The settings, a tab for each sort. Every change takes effect and is saved at once.

import {
  type Area,
  button,
  cutLeft,
  type Easel,
  type IconName,
  type Row,
  RowList,
  type Tab,
  Tabs,
} from "../../../ui/mod.ts";
import { MenuScreen } from "../menu_screen.ts";
import { ControlRows } from "./control_rows.ts";
import { DisplayRows } from "./display_rows.ts";
import { fileRows, interfaceRows, soundRows } from "./plain_rows.ts";

const WIDTH = 820;

export class SettingsMenu extends MenuScreen {
  protected readonly title = "Settings";
  readonly #display = new DisplayRows(this.app);
  readonly #controls = new ControlRows(this.app, (question) => this.ask(question));
  readonly #tell = (title: string, text: string) => this.tell(title, text);
  protected readonly body: Tabs = new Tabs([
    this.#tab("Display", "monitor", () => this.#display.rows),
    this.#tab("Interface", "reticle", () => interfaceRows(this.app)),
    this.#tab("Sound", "speaker", () => soundRows(this.app, this.#tell)),
    this.#tab("Controls", "gamepad", () => this.#controls.rows),
    this.#tab("Files", "pencil", () => fileRows(this.#tell)),
  ]);

  protected override paint(easel: Easel, area: Area): void {
    this.body.draw(easel, cutLeft(area, Math.min(WIDTH, area.width))[0]);
  }

  #tab(label: string, icon: IconName, rows: () => Row[]): Tab {
    const page = new RowList(() => [...rows(), ...this.#wayOn()]);
    return { label, icon, page };
  }

  /** A joystick may have no button to spare for the tabs. */
  #wayOn(): Row[] {
    const { labels, family } = this.app.controls.lastUsed.legend;
    if (labels.nextTab.length + labels.previousTab.length > 0) return [];
    const turn = () => this.body.act("nextTab", family);
    return [button("Next tab", turn, { icon: "play", help: "More settings." })];
  }
}
