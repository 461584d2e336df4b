// The replays on the shelf, newest first. None is opened until it is chosen.

import { Replay } from "../../match/mod.ts";
import { type Area, button, drawNotice, type Easel, type Row, RowList } from "../../ui/mod.ts";
import { ReplayScreen } from "../screens/replay_screen.ts";
import { localTime, ReplayShelf, type ShelvedReplay } from "../storage/mod.ts";
import { loadBehindCurtain } from "./loading.ts";
import { MenuScreen } from "./menu_screen.ts";

const LIST_WIDTH = 820;
const NONE = "No replays yet. The last match is always kept here, and any other that you save.";

export class ReplaysMenu extends MenuScreen {
  protected readonly title = "Replays";
  protected readonly body = new RowList(() => this.#rows);
  readonly #shelf = new ReplayShelf();
  #rows: Row[] = [];

  override enter(): void {
    super.enter();
    this.#look();
  }

  protected override paint(easel: Easel, area: Area): void {
    if (this.#rows.length === 0) drawNotice(easel, area, "monitor", NONE);
    else this.body.draw(easel, { ...area, width: Math.min(LIST_WIDTH, area.width) });
  }

  #look(): void {
    this.#rows = (this.attempt(() => this.#shelf.list()) ?? []).map((replay) => {
      const label = replay.name === "last" ? "The last match" : replay.name;
      const run = () => this.#askToDelete(replay, label);
      return button(label, () => this.#watch(replay, label), {
        icon: "play",
        verb: "Watch",
        value: localTime(replay.savedAt),
        actions: { option: { label: "Delete", icon: "cross", run } },
      });
    });
  }

  #watch({ path }: ShelvedReplay, label: string): void {
    const { app } = this;
    loadBehindCurtain(app, label, async () => {
      app.screens.push(await ReplayScreen.open(app, Replay.open(path)));
    });
  }

  #askToDelete({ path }: ShelvedReplay, label: string): void {
    const run = () => {
      this.attempt(() => this.#shelf.remove(path));
      this.#look();
    };
    const answers = [{ label: "Keep" }, { label: "Delete", run }];
    this.ask({ title: "Delete this replay?", text: `${label} cannot be brought back.`, answers });
  }
}
