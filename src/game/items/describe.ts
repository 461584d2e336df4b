// How power-ups appear in a `Scene`. Nothing here feeds back into the simulation.

import type { Body, Colour, Sea, Thing, Threat, Vec3 } from "../../scene/mod.ts";
import { sine, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import { aboutY, along, pop, POP_SECONDS, thing, UNPAINTED } from "../things.ts";
import type { World } from "../world.ts";
import { JUMP, SHIELD_SECONDS } from "./aids.ts";
import type { Crates } from "./field.ts";
import { footingUnder } from "./footing.ts";
import { isLive, Kind, kindOf, NOBODY, type Shot, SHOT_KINDS } from "./shot.ts";
import { arrival, threatens } from "./threats.ts";
import { isSurge, strength } from "./waters.ts";

export const ITEM_MODELS = [
  "crate",
  "shield",
  "spring",
  "booster",
  ...SHOT_KINDS.map(({ model }) => model),
];

const FIRST_ID = { shield: 1000, spring: 1100, booster: 1200, crate: 2000, shot: 10_000 };
const BOB = { heightMetres: 1.1, metres: 0.18, turnsPerSecond: 0.55, turnsPerMetre: 0.03 };
const SPIN_TURNS_PER_SECOND = { crate: 0.22, mine: 0.08, whirlpool: 0.7 };
const SHIELD = { opacity: 0.5, blinkSeconds: 1.5, blinksPerSecond: 5, blinkDepth: 0.25 };

/** The sea with copies of whatever changes in it, which the caller may keep. */
export function describeSea(world: World): Sea {
  world.waters.refresh(world);
  const { sea } = world.waters;
  const waves = world.forecast.raisesSea ? sea.waves.map((wave) => ({ ...wave })) : sea.waves;
  return { ...sea, waves, surges: sea.surges.map((surge) => ({ ...surge })) };
}

export function describeThreats(racer: Racer, { field }: World): Threat[] {
  const threats: Threat[] = [];
  for (let index = 0; index < field.count; index++) {
    const shot = field.shots[index];
    if (!threatens(shot, racer)) continue;
    const { seconds } = arrival;
    threats.push({ name: kindOf(shot).icon, position: [...shot.position] as Vec3, seconds });
  }
  return threats.sort((a, b) => a.seconds - b.seconds);
}

/** `bodies` and `colours` are the racers', by seat. */
export function describeThings(world: World, sea: Sea, bodies: Body[], colours: Colour[]): Thing[] {
  const { field, racers, track, clock } = world;
  const seconds = clock.tick * TICK_SECONDS;
  const resting = (x: number, y: number, z: number): Vec3 => {
    const isDry = footingUnder(track, [x, y, z]) > 0;
    return [x, isDry ? y : y + track.waterHeight(x, z, seconds, sea), z];
  };

  const shotThing = (shot: Shot): Thing => {
    const { model, family, icon, lifeSeconds } = kindOf(shot);
    const { ageSeconds, position: [x, y, z] } = shot;
    const id = FIRST_ID.shot + shot.serial;
    const shown = Math.min(ageSeconds, lifeSeconds - ageSeconds);
    if (shot.kind === Kind.fake) return crate(id, model, resting(x, y, z), shown, seconds);

    const velocity = [...shot.velocity] as Vec3;
    const paint = shot.owner === NOBODY ? UNPAINTED : colours[shot.owner];
    const common = { velocity, paint, marker: shot.kind === Kind.moored ? null : icon };
    if (family === "rocket") {
      return thing(id, model, [x, y, z], along(velocity), { ...common, trail: "smoke" });
    }
    const rotation = family === "wave"
      ? along(velocity)
      : aboutY(seconds * SPIN_TURNS_PER_SECOND[family]);
    const scale = isSurge(shot) ? strength(shot) : pop(shown);
    return thing(id, model, resting(x, y, z), rotation, { ...common, scale });
  };

  return [
    ...describeCrates(field, seconds, resting),
    ...field.shots.slice(0, field.count).filter(isLive).map(shotThing),
    ...racers.flatMap((racer) => worn(racer, bodies[racer.seat], colours[racer.seat])),
  ];
}

/** `resting` lifts a place on to whatever is there. */
export function describeCrates(
  { crates, crateFootings }: Crates,
  seconds: number,
  resting = (x: number, y: number, z: number): Vec3 => [x, y, z],
): Thing[] {
  return crates.flatMap(({ x, z, goneSeconds }, index) => {
    if (goneSeconds >= POP_SECONDS) return [];
    const place = resting(x, crateFootings[index], z);
    return crate(FIRST_ID.crate + index, "crate", place, POP_SECONDS - goneSeconds, seconds);
  });
}

function crate(id: number, model: string, [x, y, z]: Vec3, shown: number, seconds: number): Thing {
  const phase = (x + z) * BOB.turnsPerMetre;
  const bob = BOB.heightMetres + BOB.metres * sine(seconds * BOB.turnsPerSecond + phase);
  const rotation = aboutY(seconds * SPIN_TURNS_PER_SECOND.crate + phase);
  return thing(id, model, [x, y + bob, z], rotation, { scale: pop(shown) });
}

/** What a racer wears while a power-up is at work on it. */
export function worn(
  { vehicle, pocket, seat }: Pick<Racer, "vehicle" | "pocket" | "seat">,
  { position, rotation }: Body,
  paint: Colour,
): Thing[] {
  const things: Thing[] = [];
  const wear = (model: "shield" | "spring" | "booster", parts: Partial<Thing>) => {
    const common = { paint, velocity: [...vehicle.velocity] as Vec3, ...parts };
    things.push(thing(FIRST_ID[model] + seat, model, [...position], [...rotation], common));
  };
  const { shieldSeconds: left, leapSeconds, burnSeconds } = pocket;
  if (left > 0) {
    const blink = left < SHIELD.blinkSeconds ? sine(left * SHIELD.blinksPerSecond) : 0;
    const opacity = SHIELD.opacity + SHIELD.blinkDepth * blink;
    wear("shield", { scale: pop(SHIELD_SECONDS - left), opacity });
  }
  if (leapSeconds > 0) {
    wear("spring", { scale: pop(Math.min(leapSeconds, JUMP.seconds - leapSeconds)) });
  }
  if (burnSeconds > 0) wear("booster", { trail: "sparkle" });
  return things;
}
