// A LAN game's lobby. It lies under every other screen for as long as this machine is in the game,
// and puts each heat over itself as the host calls it.

import type {
  Choices,
  LanGame,
  LanHeat,
  LanResult,
  LobbyPlayer,
  LobbyView,
  Meeting,
} from "../../../match/mod.ts";
import {
  type Area,
  button,
  cutBottom,
  cutLeft,
  type Easel,
  type Row,
  RowList,
  toggle,
} from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { seatAll } from "../../entrants.ts";
import { Keeper } from "../../keeper.ts";
import type { Screen } from "../../screen.ts";
import { LanRaceScreen } from "../../screens/lan_race_screen.ts";
import { openChosen } from "../chosen_course.ts";
import { CourseMenu } from "../courses/course_menu.ts";
import { courseTitle } from "../courses/titles.ts";
import { type Garage, garageFor } from "../join/garage.ts";
import { JoinMenu } from "../join/join_menu.ts";
import { loadBehindCurtain } from "../loading.ts";
import { MenuScreen } from "../menu_screen.ts";
import { ModeMenu } from "../mode_menu.ts";
import { MODE_CARDS } from "../modes.ts";
import { OptionsMenu } from "../options_menu.ts";
import type { Step } from "../step_menu.ts";
import { Bill, BILL_HEIGHT } from "./bill.ts";
import { RemoveMenu } from "./remove_menu.ts";
import { drawRoster } from "./roster.ts";

const LIST_WIDTH = { least: 300, share: 0.38 };
const GAP = 20;

export interface LobbyOptions extends Partial<Pick<Meeting, "quitAtEnd" | "replayFileFor">> {
  /** As they were when the game was entered. */
  players: LobbyPlayer[];
  autopilot?: boolean;
  /** Told why, if this machine is put out of the game. The lobby then closes. */
  onEnding(ending: string): void;
}

/** Those who have joined at this machine, with their profiles' vehicles. They come ready. */
export function seatedPlayers({ controls, settings }: App): LobbyPlayer[] {
  return controls.seats.players.map(({ profile }) => {
    const { name, vehicle, car, team, assists } = settings.profile(profile);
    return { name, vehicle, car, team, assists, isReady: true };
  });
}

export class LobbyMenu extends MenuScreen {
  readonly world = this.app.backdrop;
  readonly keeper: Keeper;
  /** Of the last match, once the lobby has closed. */
  result?: LanResult;
  protected readonly title = "Lobby";
  protected override readonly backLabel = "Leave";
  protected readonly body = new RowList(() => this.#rows(), { leastPitch: 34, valueShare: 0.45 });
  readonly #bill = new Bill();
  #players: LobbyPlayer[];
  #isChangingVehicles = false;
  #seen?: LobbyView;
  /** The latest that was loaded, and the screen that it is raced on. */
  #heat?: LanHeat;
  #race?: LanRaceScreen;

  constructor(app: App, private readonly lan: LanGame, private readonly options: LobbyOptions) {
    super(app);
    this.#players = options.players;
    this.keeper = new Keeper(options.autopilot ?? false);
  }

  override enter(): void {
    super.enter();
    this.#race = undefined;
    const cup = this.#heat?.cup;
    if (this.#heat && this.options.quitAtEnd && cup?.race === cup?.races) {
      this.app.screens.pop(this);
    }
    if (!this.#isChangingVehicles) return;
    this.#isChangingVehicles = false;
    // Backing out of that screen gives up every seat on the way.
    const { seats } = this.app.controls;
    if (seats.players.length > 0) this.#players = seatedPlayers(this.app);
    else seatAll(seats, this.#players.map(({ name }) => name));
    this.#setReady(true);
  }

  keepUp(): void {
    const { app, lan, lan: { lobby, heat } } = this;
    for (const notice of lan.takeNotices()) app.say(notice);
    if (lan.ending) {
      app.screens.pop(this);
      return this.options.onEnding(lan.ending);
    }
    if (lobby !== this.#seen && gistOf(lobby) !== gistOf(this.#seen)) this.stir();
    // The host has a start button in place of the switch, and is ready whenever that can be seen.
    const canStart = lobby.isHost && lobby.stage === "lobby" && app.screens.top === this;
    if (canStart && !this.#isReady) this.#setReady(true);
    this.#seen = lobby;
    if (heat && heat !== this.#heat) this.#call(heat);
    else if (lobby.isHost && lobby.stage === "results" && !this.#race) lan.goOn();
    // The results stay up for as long as the players like, but not a race that went on without them,
    // nor over the progress of a course that the next is waiting for.
    else if (!heat && this.#race && !(this.#race.world.view.isOver && lobby.stage === "lobby")) {
      app.screens.returnTo(this);
    }
  }

  override async close(): Promise<void> {
    super.close();
    this.result = await this.lan.result();
    await this.lan.leave();
  }

  protected override back(): void {
    const text = this.lan.lobby.machines.length > 1 ? "The others will play on without you." : "";
    const leave = { label: "Leave", run: () => this.app.screens.pop(this) };
    this.ask({ title: "Leave the game?", text, answers: [{ label: "Stay" }, leave] });
  }

  protected override paint(easel: Easel, area: Area): void {
    const { lan } = this, age = easel.ageOf(this);
    const width = Math.max(LIST_WIDTH.least, LIST_WIDTH.share * area.width);
    const [list, side] = cutLeft(area, width, GAP);
    const [roster, bill] = cutBottom(side, BILL_HEIGHT, GAP / 2);
    this.body.draw(easel, list);
    drawRoster(easel, roster, lan.lobby, lan.addresses, age);
    this.#bill.draw(easel, bill, lan.lobby, lan.course, age - 0.06);
  }

  get #isReady(): boolean {
    const own = this.lan.lobby.machines.find(({ isLocal }) => isLocal);
    return own?.players.every(({ isReady }) => isReady) ?? false;
  }

  get #garage(): Garage {
    const { choices, courseKind } = this.lan.lobby;
    return garageFor(choices.mode, courseKind);
  }

  #rows(): Row[] {
    const { isHost, obstacle, stage } = this.lan.lobby;
    const { slot, hasTeams } = this.#garage;
    const label = hasTeams ? "Change car or team" : slot ? "Change vehicles" : "Change players";
    const vehicles = button(label, () => this.#changeVehicles(), {
      icon: "person",
      help: "Choose again, or let someone else at this machine join.",
    });
    if (isHost) return [this.#startRow(), vehicles, ...this.#hostRows()];
    const waiting = this.#isReady
      ? obstacle ?? "Waiting for the host to start."
      : "The others wait for you.";
    return [
      toggle("Ready", this.#isReady, (isOn) => (this.#setReady(isOn), isOn ? "ready" : "cancel"), {
        icon: "tick",
        help: stage === "lobby" ? waiting : "For the next match. This one is not over yet.",
      }),
      vehicles,
    ];
  }

  #startRow(): Row {
    const { lan, lan: { lobby: { obstacle, machines, quorum } } } = this;
    const isAlone = machines.length < Math.max(2, quorum);
    return button("Start", () => (lan.start(), "start"), {
      icon: "flag",
      verb: "Start",
      isDisabled: obstacle !== undefined,
      help: obstacle ?? (isAlone ? "Waiting for others to join." : "Everyone is ready."),
    });
  }

  #hostRows(): Row[] {
    const { app, lan, lan: { lobby, lobby: { choices, machines } } } = this;
    return [
      button("Mode", () => this.#choose((step) => new ModeMenu(app, step)), {
        icon: "trophy",
        value: MODE_CARDS[choices.mode].title,
      }),
      button("Course", () => this.#choose((step) => new CourseMenu(app, step)), {
        icon: "wave",
        value: lobby.courseTitle,
      }),
      button("Options", () => this.#choose((step) => new OptionsMenu(app, step, "lobby")), {
        icon: "cog",
        help: "The weather, and whatever else the mode leaves to choose.",
      }),
      button("Remove a player", () => app.screens.push(new RemoveMenu(app, lan)), {
        icon: "cross",
        isDisabled: machines.length < 2,
        help: "Their machine cannot come back to this game.",
      }),
    ];
  }

  #choose(open: (step: Step) => Screen): void {
    const { app, lan } = this;
    const before = lan.lobby.choices, choices: Choices = structuredClone(before);
    const next = () => {
      app.screens.returnTo(this);
      if (choices.course === before.course) return lan.choose(choices);
      loadBehindCurtain(app, courseTitle(choices.course), async () => {
        lan.choose(choices, await openChosen(choices.course));
      });
    };
    this.#setReady(false);
    app.screens.push(open({ choices, course: lan.course, next }));
  }

  #changeVehicles(): void {
    const { app } = this;
    this.#setReady(false);
    this.#isChangingVehicles = true;
    app.screens.push(
      new JoinMenu(app, this.#garage, () => app.screens.returnTo(this)),
    );
  }

  #setReady(isReady: boolean): void {
    this.lan.setPlayers(this.#players.map((player) => ({ ...player, isReady })));
  }

  #call(heat: LanHeat): void {
    const { app, lan, keeper, options: { quitAtEnd: skipsResults = false, replayFileFor } } = this;
    this.#heat = heat;
    heat.replayFile = replayFileFor?.(heat);
    const leave = () => app.screens.pop(this);
    const work = async () => {
      // The last heat is settled as its screen closes, which must come before the next replaces it.
      await this.#race?.close();
      const race = await LanRaceScreen.open(app, lan, { heat, keeper, skipsResults, leave });
      this.popUp = undefined;
      app.screens.returnTo(this);
      app.screens.push(this.#race = race);
      app.isTimed = true;
    };
    app.loading = { title: heat.course.title, work };
  }
}

/** Without the pings, which never rest and would keep a window that is out of focus drawing. */
function gistOf(lobby?: LobbyView): string {
  return JSON.stringify(lobby, (key, value) => key === "pingMs" ? undefined : value);
}
