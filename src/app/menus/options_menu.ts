// The last step before a match. Start has the focus, so that nobody need look at the rest.

import { DIRECTIONS, ITEM_NAMES, MOST_LAPS, SKILLS } from "../../game/mod.ts";
import { botCount, type Choices, FORMATS, TIME_CHOICES, WEATHER_CHOICES } from "../../match/mod.ts";
import {
  type Area,
  button,
  choice,
  cutLeft,
  type Easel,
  modelTitle,
  type Row,
  RowList,
  toggle,
} from "../../ui/mod.ts";
import type { App } from "../app.ts";
import { drawLineUp, LINE_UP_WIDTH } from "./line_up.ts";
import { including, LAYOUTS } from "./offers.ts";
import { PowerUpsMenu } from "./power_ups_menu.ts";
import { type Step, StepMenu } from "./step_menu.ts";

const LIST_WIDTH = { least: 440, most: 620 };
const GAP = 24;
const USUAL_LAPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 50, MOST_LAPS];
const ITEM_ROWS = { fixed: 0, switched: 1, chosen: 2 };
const WAYS_ON = {
  sofa: { verb: "Start", icon: "flag", help: "Off you go!" },
  lobby: { verb: "Done", icon: "tick", help: "Keeps these, and goes back to the lobby." },
} as const;

export class OptionsMenu extends StepMenu {
  protected readonly title: string;
  protected readonly body = new RowList(() => this.#rows(), { leastPitch: 40 });
  /** Those that come back when power-ups are switched on again. */
  #items = [...ITEM_NAMES];

  constructor(app: App, step: Step, private readonly place: keyof typeof WAYS_ON = "sofa") {
    super(app, step);
    const question = FORMATS[step.choices.mode].usualLaps ? "Ready to race?" : "Ready?";
    this.title = place === "lobby" ? "Options" : question;
  }

  protected override paint(easel: Easel, area: Area): void {
    const room = area.width - LINE_UP_WIDTH - GAP;
    const width = Math.min(LIST_WIDTH.most, Math.max(LIST_WIDTH.least, room));
    const [list, rest] = cutLeft(area, width, GAP);
    this.body.draw(easel, list);
    const [, corner] = cutLeft(rest, Math.max(0, rest.width - LINE_UP_WIDTH));
    const names = this.app.controls.seats.players.map(({ profile }) => profile);
    drawLineUp(easel, corner, this.step.choices, names, easel.ageOf(this.step) - 0.1);
  }

  #rows(): Row[] {
    const { choices, next } = this.step,
      { hasBots, isOnFoot, usualLaps, powerUps } = FORMATS[choices.mode];
    const start = () => (next(), "start"), way = WAYS_ON[this.place];
    return [
      button(way.verb, start, way),
      ...usualLaps ? [this.#lapsRow()] : [],
      ...hasBots ? this.#rivalRows() : [],
      ...this.#itemRows().slice(0, ITEM_ROWS[powerUps]),
      this.#weatherRow(),
      // A heist is always at night.
      ...isOnFoot ? [] : [this.#timeRow()],
      ...usualLaps ? [this.#directionRow()] : [],
      ...this.app.controls.seats.players.length === 2 ? [this.#layoutRow()] : [],
    ];
  }

  #lapsRow(): Row {
    const { choices } = this.step, laps = including(USUAL_LAPS, choices.laps);
    return choice("Laps", numbered(laps), choices.laps, (laps) => choices.laps = laps, {
      icon: "stopwatch",
      help: "Each number of laps has its own records.",
    });
  }

  #rivalRows(): Row[] {
    const { choices } = this.step, players = this.app.controls.seats.players.length;
    const fieldOf = (racers: number) => players + botCount({ ...choices, racers }, players);
    const length = FORMATS[choices.mode].racers.most;
    const counts = [...new Set(Array.from({ length }, (_, index) => fieldOf(index + 1)))];
    const racers = fieldOf(choices.racers);
    return [
      choice(
        FORMATS[choices.mode].hasTeams ? "Cars" : "Racers",
        numbered(counts),
        racers,
        (racers) => choices.racers = racers,
        {
          icon: "person",
          help: "Bots fill the places that players leave.",
        },
      ),
      choice("Bots", titled(SKILLS), choices.skill, (skill) => choices.skill = skill, {
        icon: "robot",
        help: "How well they drive, and how hard they fight.",
        isDisabled: racers === players,
      }),
    ];
  }

  #itemRows(): Row[] {
    const { choices } = this.step, { length } = choices.items;
    const switchAll = (isOn: boolean) => {
      if (!isOn) this.#items = choices.items;
      choices.items = isOn ? this.#items : [];
    };
    return [
      toggle("Power-ups", length > 0, switchAll, {
        icon: "rocket",
        help: "Crates on the course, with something in each.",
      }),
      button("Choose power-ups", () => this.app.screens.push(new PowerUpsMenu(this.app, choices)), {
        icon: "cog",
        value: `${length} of ${ITEM_NAMES.length}`,
        help: "Switch them on and off one by one.",
      }),
    ];
  }

  #weatherRow(): Row {
    const { choices } = this.step;
    const help = FORMATS[choices.mode].isOnFoot
      ? "Each level has its usual weather."
      : "Bad weather raises waves and cuts grip, and has its own records.";
    const set = (to: Choices["weather"]) => choices.weather = to;
    return choice("Weather", titled(WEATHER_CHOICES), choices.weather, set, {
      icon: "cloud",
      help,
    });
  }

  #timeRow(): Row {
    const { choices } = this.step;
    return choice("Time", titled(TIME_CHOICES), choices.time, (to) => choices.time = to, {
      icon: "moon",
      help: "Where the clock starts. Each course has its usual time and weather.",
    });
  }

  #directionRow(): Row {
    const { choices } = this.step;
    return choice(
      "Direction",
      titled(DIRECTIONS),
      choices.direction,
      (to) => choices.direction = to,
      {
        icon: "turnBack",
        help: "Each way round has its own records and medals.",
      },
    );
  }

  #layoutRow(): Row {
    const { display } = this.app.settings.values;
    return choice("Split screen", LAYOUTS, display.twoPlayers, (layout) => {
      display.twoPlayers = layout;
      this.app.applySettings();
    }, { icon: "monitor", help: "How the two of you share the screen." });
  }
}

function titled<Name extends string>(names: readonly Name[]): [Name, string][] {
  return names.map((name) => [name, modelTitle(name)]);
}

function numbered(counts: number[]): [number, string][] {
  return counts.map((count) => [count, `${count}`]);
}
