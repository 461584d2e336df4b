// Has bots play a course in one mode, and says where they came to grief.

import type { Course } from "../../course/mod.ts";
import {
  botSeats,
  clamp,
  type Direction,
  length,
  type MatchResult,
  type Mode,
} from "../../game/mod.ts";
import { FORMATS, Match, setupsFor, USUAL_CHOICES } from "../../match/mod.ts";
import { type GameEvent, type Scene, TICKS_PER_SECOND, type Vec3 } from "../../scene/mod.ts";

const SKILL = "expert";
const TICKS_PER_LOOK = TICKS_PER_SECOND / 2;
/** Even a good thief is sometimes caught. */
const HEIST_ATTEMPTS = 5;
/** So many rescues so near together are the course's fault. */
const BLACK_SPOT = { metres: 25, rescues: 3 };
/** With no route to measure it by, the bar is half full after this long. */
const HALF_WAY_SECONDS = 45;

export interface Run {
  mode: Mode;
  direction: Direction;
  isPlayable: boolean;
  /** A few words on how it went. */
  outcome: string;
  /** What went wrong, and where. */
  findings: string[];
}

interface Log {
  result: MatchResult;
  events: GameEvent[];
  /** By seat, as each was when it was last seen racing. */
  lastSeen: Scene["racers"];
}

type Verdict = Pick<Run, "isPlayable" | "outcome" | "findings">;

const JUDGES: Record<string, (log: Log, course: Course) => Verdict> = {
  smash: judgeSmash,
  heist: judgeHeist,
};

export function drive(course: Course, mode: Mode, onProgress: (share: number) => void): Run {
  const judge = JUDGES[mode] ?? judgeRace, attempts = FORMATS[mode].isOnFoot ? HEIST_ATTEMPTS : 1;
  for (let seed = 1;; seed++) {
    const log = play(course, mode, seed, onProgress), verdict = judge(log, course);
    if (!verdict.isPlayable && seed < attempts) continue;
    const findings = [...verdict.findings, ...blackSpots(log.events)];
    return { mode, direction: course.usual.direction, ...verdict, findings };
  }
}

function play(course: Course, mode: Mode, seed: number, onProgress: (share: number) => void): Log {
  const { hasBots, racers } = FORMATS[mode], { direction } = course.usual;
  const choices = { ...USUAL_CHOICES, mode, direction, racers: racers.usual, laps: 1, items: [] };
  const entrants = hasBots ? [] : botSeats(1, SKILL, seed);
  const [setup] = setupsFor({ ...choices, skill: SKILL }, [course], entrants, seed);
  const match = new Match(setup, course.track), events: GameEvent[] = [];
  const lastSeen = match.scene().racers;
  while (!match.finalResult) {
    match.step();
    events.push(...match.events());
    if (match.tick % TICKS_PER_LOOK !== 0) continue;
    const scene = match.scene();
    scene.racers.forEach((racer, seat) => {
      if (racer.standing.status === "racing") lastSeen[seat] = racer;
    });
    const gates = events.filter(({ kind }) => kind === "gate").length / setup.seats.length;
    const byRoute = FORMATS[mode].usualLaps ? gates / (course.map.gates.length + 1) : undefined;
    onProgress(clamp(byRoute ?? scene.seconds / (scene.seconds + HALF_WAY_SECONDS), 0, 1));
  }
  return { result: match.finalResult, events, lastSeen };
}

function judgeRace({ result: { racers, mode }, events, lastSeen }: Log, course: Course): Verdict {
  const { gates } = course.track.route, [{ time }] = racers;
  // In reverse, the gates are still known by their places in the file.
  const inFile = (gate: number) =>
    course.usual.direction === "reverse" ? (gates.length - gate) % gates.length : gate;
  const named = (gate: number) =>
    `gates[${inFile(gate)}] at ${place([gates[gate].x, 0, gates[gate].z])}`;
  const isOut = (status: string) =>
    status !== "finished" && !(mode === "elimination" && status === "eliminated");
  const lost = lastSeen.filter(({ name }) =>
    isOut(racers.find((racer) => racer.name === name)!.status)
  );
  const findings = [...Map.groupBy(lost, ({ standing }) => standing.nextGates[0] ?? 0)].map((
    [gate, bots],
  ) =>
    `${count(bots.length, "bot")} never reached ${named(gate)}, and stopped near ${
      place(bots[0].body.position)
    }`
  );
  const misses = events.filter(({ kind }) => kind === "gate-missed");
  const missed = crowds(misses).filter((crowd) => crowd.length > racers.length / 2);
  findings.push(
    ...missed.map((crowd) =>
      `${count(crowd.length, "bot")} missed a gate near ${place(crowd[0].position)}`
    ),
  );

  const finished = racers.filter(({ status }) => status === "finished").length;
  const told = mode === "elimination"
    ? "Won"
    : `${finished} of ${racers.length} finished, the first`;
  return {
    isPlayable: finished > 0 && lost.length <= racers.length / 2,
    outcome: finished > 0 ? `${told} in ${time?.toFixed(1)} s` : "No bot finished",
    findings,
  };
}

function judgeSmash({ events }: Log): Verdict {
  const smashed = events.filter(({ kind }) => kind === "stand-smashed").length;
  return {
    isPlayable: smashed > 0,
    outcome: `${count(smashed, "stand")} smashed`,
    findings: smashed > 0 ? [] : ["no stand was smashed: give the attackers a run-up to them"],
  };
}

function judgeHeist({ result: { racers: [{ status, time }] }, lastSeen: [thief] }: Log): Verdict {
  if (status === "finished") {
    return { isPlayable: true, outcome: `Opened the chest in ${time?.toFixed(1)} s`, findings: [] };
  }
  const fate = status === "caught" ? "was caught" : "found no safe way on";
  return {
    isPlayable: false,
    outcome: `Failed ${HEIST_ATTEMPTS} times`,
    findings: [`the thief ${fate} near ${place(thief.body.position)}: add cover or another way`],
  };
}

function blackSpots(events: GameEvent[]): string[] {
  return crowds(events.filter(({ kind }) => kind === "rescue"))
    .filter((crowd) => crowd.length >= BLACK_SPOT.rescues)
    .map((crowd) => `${crowd.length} rescues near ${place(crowd[0].position)}`);
}

/** Gathers those that happened close together. */
function crowds(events: GameEvent[]): GameEvent[][] {
  const gathered: GameEvent[][] = [];
  for (const event of events) {
    const [x, , z] = event.position;
    const near = gathered.find(([{ position }]) =>
      length(position[0] - x, position[2] - z) <= BLACK_SPOT.metres
    );
    if (near) near.push(event);
    else gathered.push([event]);
  }
  return gathered;
}

function place([x, , z]: Vec3): string {
  return `[${Math.round(x)}, ${Math.round(z)}]`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
