// The way from the title to a match on this machine, step by step or at one press.

import type { Device } from "../../input/mod.ts";
import { type Choices, fitsOn, FORMATS, programmeFor, seedFor } from "../../match/mod.ts";
import { Failure, nameKey } from "../../scene/mod.ts";
import type { App } from "../app.ts";
import { seatFor } from "../entrants.ts";
import type { Screen } from "../screen.ts";
import { RaceScreen } from "../screens/race_screen.ts";
import { openChosen, summaryOf } from "./chosen_course.ts";
import { CourseMenu } from "./courses/course_menu.ts";
import { courseTitle } from "./courses/titles.ts";
import { garageFor } from "./join/garage.ts";
import { JoinMenu } from "./join/join_menu.ts";
import { bearerOf, dismiss } from "./join/roll.ts";
import { loadBehindCurtain } from "./loading.ts";
import { ModeMenu } from "./mode_menu.ts";
import { OptionsMenu } from "./options_menu.ts";

/** Mode, players, course and options. The match is then put straight over `home`. */
export function setUpMatch(app: App, home: Screen): void {
  const { screens } = app, choices = structuredClone(app.settings.values.last.choices);
  let join: JoinMenu;
  const garage = () => garageFor(choices.mode, summaryOf(choices.course)?.kind);
  const welcome = (device: Device) => {
    const hasJoined = join.welcome(device);
    if (hasJoined) screens.returnTo(join);
    return hasJoined;
  };
  const toOptions = () =>
    screens.push(new OptionsMenu(app, { choices, welcome, next: () => start(app, home, choices) }));
  // Whoever chose a boat and then a course on land has yet to choose a car. Backing out of that
  // choice gives up their seat, so there may be nobody left.
  const toVehicles = () => {
    const next = garage(), hasChosen = !next.slot || next.slot === join.garage.slot;
    if (hasChosen && app.controls.seats.players.length > 0) toOptions();
    else screens.push(new JoinMenu(app, next, toOptions));
  };
  const toCourse = () => screens.push(new CourseMenu(app, { choices, welcome, next: toVehicles }));
  const toJoin = () => {
    join = new JoinMenu(app, garage(), toCourse);
    join.askWhoStays();
    screens.push(join);
  };
  screens.push(new ModeMenu(app, { choices, next: toJoin }));
}

/** Whether there are devices enough for those who raced last. One of them may have the keyboard. */
export function canRaceAgain({ controls, settings }: App): boolean {
  const { names } = settings.values.last;
  const pads = controls.devices.filter(({ kind, isBound }) => kind !== "keyboard" && isBound);
  const areDistinct = new Set(names.map(nameKey)).size === names.length;
  const seated = controls.seats.players.filter(({ device }) => device);
  return names.length > 0 && areDistinct &&
    Math.max(seated.length, pads.length + 1) >= names.length;
}

/** Those still seated keep their devices. A player alone takes the one that they pressed. */
export function raceAgain(app: App, home: Screen): void {
  const { controls, controls: { seats } } = app, { names, choices } = app.settings.values.last;
  const returning = names.flatMap((name) => bearerOf(app, name) ?? []).filter((it) => it.device);
  if (names.length === 1) {
    // A shared keyboard is whole again only once the seats are clear.
    seats.clear();
    seats.join(controls.lastUsed)!.profile = names[0];
  } else if (returning.length === names.length) {
    for (const player of seats.players) if (!returning.includes(player)) dismiss(app, player);
  } else {
    seats.fill(names.length);
    for (const player of seats.players) player.profile = names[player.index];
  }
  start(app, home, choices);
}

function start(app: App, home: Screen, choices: Choices): void {
  const { settings, controls, screens } = app;
  loadBehindCurtain(app, courseTitle(choices.course), async () => {
    const profiles = controls.seats.players.map(({ profile }) => settings.profile(profile));
    const course = await openChosen(choices.course);
    const programme = programmeFor(choices, course, profiles.map(seatFor), seedFor(choices.mode));
    // What was played last may have been edited since.
    if (!fitsOn(programme.heats(programme.seed)[0].setup, course)) {
      const { noun } = FORMATS[choices.mode];
      throw new Failure(`That is no longer a set-up for ${noun}. Choose Play, and set up another.`);
    }
    Object.assign(settings.values.last, { choices, names: profiles.map(({ name }) => name) });
    settings.save();
    const race = await RaceScreen.open(app, { programme });
    screens.returnTo(home);
    screens.push(race);
  });
}
