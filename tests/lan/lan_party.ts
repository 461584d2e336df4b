// Machines on a simulated network, each with the real mesh, lobby and game. A machine's main thread
// is played here: it loads each heat that it is told of, and drives its seats.

import { loadCourse } from "../../src/course/mod.ts";
import { ITEM_NAMES, NO_ASSISTS } from "../../src/game/mod.ts";
import { CourseCache } from "../../src/match/lan/course_cache.ts";
import { noticesBetween } from "../../src/match/lan/notices.ts";
import { Peer } from "../../src/match/lan/peer.ts";
import { packReplay, Replay, USUAL_CHOICES } from "../../src/match/mod.ts";
import { hostMesh, joinMesh } from "../../src/net/mod.ts";
import { STICK_MAX, toStick } from "../../src/scene/mod.ts";
import { type Conditions, SimulatedNetwork } from "../net/simulated_network.ts";
import { POND } from "../support/courses.ts";

const LONGEST_MATCH_MS = 900_000;

export const pond = loadCourse(POND);

export const POND_RACE = {
  ...USUAL_CHOICES,
  mode: "race",
  course: "pond",
  racers: 4,
  skill: "expert",
  laps: 1,
  items: [...ITEM_NAMES],
};

export function player(name, isReady = true) {
  return { name, vehicle: "skipjack", assists: NO_ASSISTS, isReady };
}

/** Gets round the course, with every stick and trigger somewhere new in every tick. */
export function shakyHands(random: () => number) {
  return (seat, match) => {
    const { moveX, moveY, throttle, brake, buttons } = match.autopilot(seat);
    const stick = (amount) => toStick(amount / STICK_MAX + 0.2 * random() - 0.1);
    const sticks = { moveX: stick(moveX), moveY: stick(moveY), aimX: stick(0), aimY: stick(0) };
    const trigger = (amount) => Math.abs(amount - Math.floor(12 * random()));
    return { ...sticks, throttle: trigger(throttle), brake: trigger(brake), buttons };
  };
}

/** Reading a course takes longer than a race on it, so all machines share what has been read. */
const courses = new CourseCache();
const digestsRead = new Set();

export class Machine {
  node;
  peer: Peer;
  view;
  heat;
  /** The heat that was last loaded. */
  loaded;
  figures;
  /** Set once it is out of the game. */
  ending;
  /** Its main thread is stuck, and loads nothing. */
  isBusy = false;
  readonly notices = [];
  readonly reports = [];
  readonly events = [];
  /** Told of each tick that would be shown. */
  onTick = (_runner) => {};

  /** `driver(seat, match)` gives commands. Without one, the autopilot drives. */
  constructor(readonly party: LanParty, readonly name: string, readonly options, opening?) {
    const { players = [player(name)], driver, address } = options;
    const node = this.node = party.network.add(address);
    const identity = { secret: `${name}'s secret`, version: "1" };
    const rejoin = (addresses) => joinMesh(node, addresses, identity);
    const { addresses = party.present.map(({ node }) => node.address) } = options;
    const mesh = opening ? hostMesh(node, identity) : rejoin(addresses);
    const tell = (news) => this.#hear(news);
    this.peer = new Peer({ mesh, rejoin, opening, players, autopilot: !driver, tell });
    node.onTick = (now) => {
      this.#frame();
      this.peer.update(now);
    };
  }

  get match() {
    return this.peer.runner?.match;
  }

  /** Its own, of the present heat, once that has ended. */
  get result() {
    return this.heat && this.loaded?.heat === this.heat.heat ? this.match.finalResult : undefined;
  }

  get presences() {
    return this.view.crews.map(({ presence }) => presence);
  }

  get names() {
    return this.view?.machines.flatMap(({ players }) => players.map(({ name }) => name));
  }

  do(kind: string, fields = {}) {
    this.peer.obey({ kind, ...fields });
  }

  replay() {
    const bytes = packReplay(this.peer.runner.report().recording, courses.read(this.loaded.digest));
    return Replay.fromBytes(bytes, `${this.name}'s replay`);
  }

  #frame() {
    const { heat, options: { driver } } = this;
    if (this.isBusy || !heat) return;
    if (heat.heat !== this.loaded?.heat) {
      const { track } = courses.read((this.loaded = heat).digest).facing(heat.setup.direction);
      const onTick = (runner) => {
        this.events.push(...runner.takeEvents());
        this.onTick(runner);
      };
      this.peer.load(heat, { setup: heat.setup, track, autopilot: !driver, onTick });
      this.do("begin", { heat: heat.heat });
    }
    if (!driver) return;
    for (const seat of heat.seats) this.peer.runner.command(seat, driver(seat, this.match));
  }

  #hear(news) {
    if (news.kind === "view") {
      if (this.view) this.notices.push(...noticesBetween(this.view, news.view));
      ({ view: this.view, heat: this.heat } = news);
    }
    if (news.kind === "course" && !digestsRead.has(news.digest)) {
      digestsRead.add(news.digest);
      courses.add(news.digest, news.course);
    }
    if (news.kind === "figures") this.figures = news.net;
    if (news.kind === "diverged") this.reports.push(news.report);
    if (news.kind === "ended") this.ending = news.message ?? "left";
  }
}

export class LanParty {
  readonly network: SimulatedNetwork;
  readonly machines: Machine[] = [];

  constructor(conditions: Conditions = {}, seed = 1) {
    this.network = new SimulatedNetwork(seed, conditions);
  }

  get present() {
    return this.machines.filter(({ node, ending }) => !node.isCrashed && !ending);
  }

  /** The machine that says that it hosts. */
  get host() {
    return this.present.find(({ view }) => view?.isHost && !view.isRejoining);
  }

  open(name, options = {}, { choices = {}, course = pond, ...rest } = {}) {
    const opening = { choices: { ...POND_RACE, ...choices }, course, seed: 1, ...rest };
    return this.#add(new Machine(this, name, options, opening));
  }

  /** A name that has been here before is the same machine, restarted. */
  join(name, options = {}) {
    const address = this.machines.find((machine) => machine.name === name)?.node.address;
    return this.#add(new Machine(this, name, { address, ...options }));
  }

  /** Opens a lobby with a machine for each set of options, named A, B, C..., and waits for all. */
  gather(options: object[], opening = {}) {
    const machines = options.map((own, index) => {
      const name = String.fromCharCode(65 + index);
      const machine = index === 0 ? this.open(name, own, opening) : this.join(name, own);
      this.until(`${name} to be in`, () => machine.view);
      return machine;
    });
    this.untilAll("everyone is in", ({ view }) => (
      view?.machines.filter(({ players }) => players.length).length === machines.length
    ));
    return machines;
  }

  start() {
    this.until("the match has started", () => {
      this.host?.do("start");
      return this.present.every(({ view }) => view && view.stage !== "lobby");
    });
  }

  raceTo(tick: number) {
    this.untilAll(`tick ${tick}`, ({ match }) => match?.tick >= tick);
  }

  /** Gives each machine's own hash. */
  finish() {
    const hasResult = ({ result, view }) => result && view.stage === "results";
    this.network.runUntil("the results", () => this.present.every(hasResult), LONGEST_MATCH_MS);
    return this.present.map(({ result }) => result.hash);
  }

  until(what: string, isDone: () => unknown) {
    return this.network.runUntil(what, isDone, 180_000);
  }

  untilAll(what: string, isDone: (machine: Machine) => unknown) {
    return this.until(what, () => this.present.every(isDone));
  }

  #add(machine: Machine) {
    this.machines.push(machine);
    return machine;
  }
}
