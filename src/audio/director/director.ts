// Decides what is heard of each frame, and tells a desk. It has no clock: it is given `now`, in
// real seconds.

import {
  type GameEvent,
  MOST_PLAYERS,
  type Scene,
  type Vec3,
  type Weather,
} from "../../scene/mod.ts";
import { Announcer } from "../announcer/announcer.ts";
import type { Script } from "../announcer/script.ts";
import { between } from "../curves.ts";
import { type Desk, Ear, Frame } from "../desk.ts";
import {
  type Air,
  AIRS,
  type Birds,
  type Cue,
  MENU_EFFECTS,
  type Repertoire,
  repertoireOf,
  THUNDER,
} from "../repertoire/mod.ts";
import { Drones } from "./drones.ts";
import { type Listener, placeEar } from "./ears.ts";
import { News } from "./news.ts";
import { Shots } from "./shots.ts";
import { Stock } from "./stock.ts";
import { metresBetween, type Surroundings, Survey } from "./surroundings.ts";
import { Tempo } from "./tempo.ts";
import { Thunder } from "./thunder.ts";

/** A backdrop is the race behind the menus. */
export type Role = "race" | "backdrop";

/** How loud the world is. Once a race is over, the music comes forward. */
const LEVEL = { race: 1, over: 0.45, backdrop: 0.25 };

/** However fast the frames come, loops are brought up to date no more often than this. */
const SHORTEST_FRAME_SECONDS = 0.025;

/** In a replay faster than this, chimes and the announcer would only gabble. */
const HURRIED_TEMPO = 1.6;

export class Director {
  readonly announcer: Announcer;
  readonly stock = new Stock();
  readonly #desk: Desk;
  readonly #shots: Shots;
  readonly #drones: Drones;
  readonly #news = new News();
  readonly #tempo = new Tempo();
  readonly #thunder = new Thunder();
  readonly #frame = new Frame();
  readonly #views = Array.from({ length: MOST_PLAYERS }, () => (
    { ear: new Ear(), survey: new Survey() }
  ));
  #surroundings: Surroundings | undefined;
  #air: Air = AIRS.sea;
  /** Unknown until the first scene. */
  #repertoire: Repertoire | undefined;
  #nextFrameAt = 0;
  #nextBirdAt = 0;

  constructor(desk: Desk, script: Script) {
    this.announcer = new Announcer(desk, script);
    this.#desk = desk;
    this.#shots = new Shots(desk);
    this.#drones = new Drones(desk, this.stock);
  }

  enter(surroundings: Surroundings | undefined): void {
    this.#surroundings = surroundings;
    this.#air = AIRS[surroundings?.air ?? "sea"];
    this.#repertoire = undefined;
    this.#nextFrameAt = 0;
    this.#desk.clear();
    this.#news.forget();
    this.interrupt();
  }

  /** Time is about to stop, or to jump. */
  interrupt(): void {
    this.#tempo.interrupt();
    this.announcer.hush();
  }

  cue(name: Cue): void {
    this.#shots.signal(MENU_EFFECTS[name]);
  }

  hear(scene: Scene, events: readonly GameEvent[], listeners: Listener[], role: Role, now: number) {
    const repertoire = this.#repertoire ??= this.#begin(scene);
    this.#tempo.measure(scene.seconds, now);
    const seats = listeners.map(({ seat }) => seat);
    // This comes first, since the mixer places each new sound by the ears that it has.
    if (now >= this.#nextFrameAt || events.length > 0) {
      this.#nextFrameAt = now + SHORTEST_FRAME_SECONDS;
      this.#frame.level = LEVEL[role === "race" && scene.phase === "over" ? "over" : role];
      this.#sendFrame(scene, repertoire, listeners, role === "race" ? seats : []);
    }
    const news = this.#news.sift(events, scene);
    const isAttentive = role === "race" && this.#tempo.value < HURRIED_TEMPO;
    this.#shots.hear(scene, news, isAttentive ? seats : [], now);
    if (isAttentive) this.announcer.hear(scene, news, seats, now);
    else if (role === "race") this.announcer.lookAway();
    const { birds } = this.#air;
    if (birds && now >= this.#nextBirdAt) this.#cry(birds, scene.weather, listeners, now);
    if (scene.weather.lightning > 0) this.stock.add(THUNDER);
    const peal = listeners[0] && this.#thunder.arriving(scene, listeners[0].position);
    if (peal) this.#shots.playAt(THUNDER, peal);
  }

  #begin(scene: Scene): Repertoire {
    const repertoire = repertoireOf(scene);
    this.stock.fill(repertoire, this.#air, scene);
    this.#shots.begin(repertoire, this.#surroundings);
    this.announcer.begin(repertoire.commentary);
    return repertoire;
  }

  #sendFrame(
    scene: Scene,
    { things, moods }: Repertoire,
    listeners: Listener[],
    followed: number[],
  ): void {
    const desk = this.#desk, drones = this.#drones, frame = this.#frame;
    const surroundings = this.#surroundings, views = this.#views, { beds, shore } = this.#air;
    let cover = 0;
    frame.tempo = this.#tempo.value;
    frame.echo = 0;
    listeners.forEach((listener, index) => {
      const { ear, survey } = views[index];
      placeEar(ear, listener, scene.racers[listener.seat]);
      if (!surroundings) return;
      survey.take(surroundings, ear.position);
      frame.echo += survey.echo / listeners.length;
      cover += survey.cover / listeners.length;
    });

    desk.beginFrame(frame);
    listeners.forEach((_, index) => desk.addEar(views[index].ear));
    followed.forEach((seat, index) => {
      const threat = scene.racers[seat].threats[0];
      if (threat) drones.alarm(threat, views[index].ear, seat);
    });
    scene.racers.forEach((racer, seat) => drones.vehicle(racer, seat, followed.includes(seat)));
    for (const thing of scene.things) drones.thing(thing, things?.[thing.body.model]);
    moods?.forEach((mood) => drones.mood(mood, scene, followed));
    for (const bed of beds) drones.bed(bed, scene.weather, cover);
    if (surroundings && shore) {
      listeners.forEach((_, view) =>
        drones.shore(shore, views[view].survey, views[view].ear, view)
      );
    }
    desk.endFrame();
  }

  /** A bird of the flock that is nearest to one of the listeners. */
  #cry(birds: Birds, { rain, hour }: Weather, listeners: Listener[], now: number): void {
    this.#nextBirdAt = now + between(birds.everySeconds, Math.random());
    const listener = listeners[Math.floor(Math.random() * listeners.length)];
    const flocks = this.#surroundings?.flocks;
    if (!listener || !flocks?.length || rain > 0) return;
    if (hour < birds.hours[0] || hour > birds.hours[1]) return;
    const metresTo = (flock: Vec3) => metresBetween(flock, listener.position);
    const [x, y, z] = flocks.reduce((a, b) => metresTo(a) < metresTo(b) ? a : b);
    this.#shots.playAt(birds, [x, y + birds.heightMetres, z]);
  }
}
