import type { LanGame, Machine } from "../../../match/mod.ts";
import { button, RowList } from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { MenuScreen } from "../menu_screen.ts";

/** The host's list of the other machines. */
export class RemoveMenu extends MenuScreen {
  protected readonly title = "Remove a player";
  protected readonly body = new RowList(() =>
    this.#others.map((machine) =>
      button(namesAt(machine), () => this.#confirm(machine), { icon: "person", verb: "Remove" })
    )
  );

  constructor(app: App, private readonly lan: LanGame) {
    super(app);
  }

  keepUp(): void {
    if (this.#others.length === 0 || !this.lan.lobby.isHost) this.app.screens.pop(this);
  }

  get #others(): Machine[] {
    return this.lan.lobby.machines.filter(({ isLocal }) => !isLocal);
  }

  #confirm(machine: Machine): void {
    const remove = { label: "Remove", run: () => this.lan.remove(machine.id) };
    const text = `${namesAt(machine)} will not be able to come back to this game.`;
    this.ask({ title: "Remove them?", text, answers: [{ label: "Keep" }, remove] });
  }
}

function namesAt({ players }: Machine): string {
  return players.map(({ name }) => name).join(", ") || "A machine with no players";
}
