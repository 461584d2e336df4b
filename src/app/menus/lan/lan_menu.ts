// The games on the LAN, and the ways into one: hosting, picking one that was found, or typing its
// address.

import { listCourses } from "../../../course/mod.ts";
import {
  enterGame,
  findGames,
  FORMATS,
  type FoundGame,
  type GameSearch,
  type Hosting,
  isSuited,
  LONGEST_CODE,
  type NetworkOptions,
} from "../../../match/mod.ts";
import { Failure, MOST_PLAYERS } from "../../../scene/mod.ts";
import { ADDRESS_ALPHABETS, button, heading, type Row, RowList } from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { dataFolder } from "../../storage/mod.ts";
import { openChosen, summaryOf } from "../chosen_course.ts";
import { type Garage, garageFor } from "../join/garage.ts";
import { JoinMenu } from "../join/join_menu.ts";
import { MenuScreen } from "../menu_screen.ts";
import { MODE_CARDS } from "../modes.ts";
import { LobbyMenu, seatedPlayers } from "./lobby_menu.ts";

const LONGEST_ADDRESS = 64;
/** Giving up is offered only after this long, or a thumb still pressing confirm would choose it. */
const PATIENCE_MILLISECONDS = 2000;
const NONE_FOUND = "If a game does not show, type its address, or let UDP through the firewall.";

export class LanMenu extends MenuScreen {
  protected readonly title = "Play on the LAN";
  protected readonly body = new RowList(() => this.#rows());
  #search?: Promise<GameSearch | undefined>;
  #found?: GameSearch;
  #games: FoundGame[] = [];
  #code: string;

  constructor(app: App, private readonly network: NetworkOptions) {
    super(app);
    this.#code = network.code ?? "";
  }

  override enter(): void {
    super.enter();
    this.#search ??= findGames(this.network)
      .then((search) => this.#found = search, (error) => void this.#refuse(error));
  }

  keepUp(): void {
    if (this.app.screens.top !== this) return;
    const games = this.#found?.games() ?? [];
    if (JSON.stringify(games) !== JSON.stringify(this.#games)) this.stir();
    this.#games = games;
  }

  override async close(): Promise<void> {
    super.close();
    await (await this.#search)?.[Symbol.asyncDispose]();
  }

  #rows(): Row[] {
    const looking = button("Looking for games…", () => {}, {
      icon: "signal",
      isDisabled: true,
      help: NONE_FOUND,
    });
    return [
      button("Host a game", () => this.#host(), {
        icon: "crown",
        help: "Others on your network will see it. It goes on even if you leave.",
      }),
      button("Join by address", () => this.#askAddress(), {
        icon: "pencil",
        value: this.app.settings.values.last.address,
        help: "The host's lobby shows its address. A machine's name works too.",
      }),
      button("Join code", () => this.#askCode(), {
        icon: "padlock",
        value: this.#code || "None",
        verb: "Change",
        help: "With a code, only those who know it can join a game that you host.",
      }),
      heading("Games found"),
      ...this.#games.length > 0 ? this.#games.map((game) => this.#gameRow(game)) : [looking],
    ];
  }

  #gameRow(game: FoundGame): Row {
    const { address, host, mode, course, stage, players, hasCode, isCompatible, version } = game;
    const seat = () => this.#seatPlayers(garageAt(game), () => address);
    const doing = stage === "lobby"
      ? "In the lobby"
      : "Playing now: watch, and join the next match";
    return button(host ? `${host}'s game` : address, hasCode ? () => this.#askCode(seat) : seat, {
      icon: hasCode ? "padlock" : "signal",
      verb: "Join",
      value: mode ? `${MODE_CARDS[mode].title}, ${course}` : version,
      help: isCompatible
        ? `${doing}. ${players} ${players === 1 ? "player" : "players"}, at ${address}.`
        : `That game is of another version, ${version}.`,
    });
  }

  #askAddress(): void {
    const { last } = this.app.settings.values;
    this.askForText({
      title: "The host's address",
      text: last.address,
      mostLetters: LONGEST_ADDRESS,
      alphabets: ADDRESS_ALPHABETS,
      check: (text) => text.trim() ? undefined : "Such as 192.168.1.20",
      done: (text) => {
        last.address = text.trim();
        this.#seatPlayers(garageAt({}), () => last.address);
      },
    });
  }

  #askCode(next?: () => void): void {
    this.askForText({
      title: "Join code",
      text: this.#code,
      mostLetters: LONGEST_CODE,
      alphabets: ADDRESS_ALPHABETS,
      done: (text) => {
        this.#code = text.trim();
        next?.();
      },
    });
  }

  #host(): void {
    const { choices, choices: { mode } } = this.app.settings.values.last;
    const doesSuit = isSuited(mode, summaryOf(choices.course)?.modes ?? []);
    const name = doesSuit ? choices.course : FORMATS[mode].usualCourse;
    const hosting = async () => ({ choices, course: await openChosen(name) });
    this.#seatPlayers(garageFor(mode, summaryOf(name)?.kind), hosting);
  }

  #seatPlayers(garage: Garage, target: () => Promise<Hosting> | string): void {
    const { app } = this;
    // The lobby may go on to any mode, so there is room for all.
    const join = new JoinMenu(app, { ...garage, places: MOST_PLAYERS }, () => {
      app.screens.returnTo(this);
      this.#enterGame(target).catch((error) => this.#refuse(error));
    });
    join.askWhoStays();
    app.screens.push(join);
  }

  async #enterGame(findTarget: () => Promise<Hosting> | string): Promise<void> {
    const { app } = this, target = await findTarget(), givingUp = new AbortController();
    const calledAt = performance.now();
    this.ask({
      title: typeof target === "string" ? `Calling ${target}` : "Opening the lobby",
      get answers() {
        const isSlow = performance.now() - calledAt > PATIENCE_MILLISECONDS;
        return isSlow ? [{ label: "Give up", run: () => givingUp.abort() }] : [];
      },
    });
    const players = seatedPlayers(app);
    const code = this.#code || undefined;
    const options = { ...this.network, code, folder: dataFolder(), players, autopilot: false };
    try {
      const lan = await enterGame(app.match, target, options, givingUp.signal);
      if (givingUp.signal.aborted) return;
      this.popUp = undefined;
      const onEnding = (ending: string) => this.tell("The game has ended for you", ending);
      app.screens.push(new LobbyMenu(app, lan, { players, onEnding }));
    } catch (error) {
      if (!givingUp.signal.aborted) throw error;
    }
  }

  #refuse(error: unknown): void {
    if (!(error instanceof Failure)) throw error;
    this.complain(error);
  }
}

/** As far as can be told from outside, where a course is known only by its title. */
function garageAt({ mode = "race", course }: Partial<FoundGame>): Garage {
  const builtIn = listCourses().find(({ title }) => title === course);
  return garageFor(mode, (builtIn ?? summaryOf(FORMATS[mode].usualCourse))?.kind);
}
