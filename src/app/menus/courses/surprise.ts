// The generated course that is on offer, and keeping it as one of the player's own.

import { join } from "node:path";
import { listCourses } from "../../../course/mod.ts";
import { encodeCourse, writeCourse } from "../../../course/write.ts";
import { type Choices, isSuited } from "../../../match/mod.ts";
import { causeOf, Failure, nameKey } from "../../../scene/mod.ts";
import { nextOf } from "../../next_of.ts";
import { coursesFolder } from "../../storage/mod.ts";
import { summaryOf } from "../chosen_course.ts";

const KINDS = ["sea", "land"] as const;
type Kind = typeof KINDS[number];

/** Few enough digits to read out to a friend. */
const SEEDS = 1_000_000;

export class Surprise {
  /** Those that suit the mode, if any do. */
  readonly kinds: Kind[];
  #kind: Kind;
  #seed: number;

  /** It is the course last chosen, if that was a generated one that still suits. */
  constructor({ mode, course }: Choices) {
    this.kinds = KINDS.filter((kind) => isSuited(mode, summaryOf(`random:${kind}:0`)?.modes ?? []));
    const [, kind, seed] = /^random:(\w+):(\d+)$/.exec(course) ?? [];
    const chosen = this.kinds.find((each) => each === kind);
    this.#kind = chosen ?? this.kinds[Math.floor(Math.random() * this.kinds.length)];
    this.#seed = chosen ? Number(seed) : anySeed();
  }

  get name(): string {
    return `random:${this.#kind}:${this.#seed}`;
  }

  get otherKind(): Kind {
    return nextOf(this.kinds, this.#kind);
  }

  roll(kind = this.#kind): void {
    this.#kind = kind;
    this.#seed = anySeed();
  }

  /** Gives the name that it is kept under. */
  async save(title: string): Promise<string> {
    const [seed, kind] = [this.#seed, this.#kind];
    const { generateCourse } = await import("../../../course/generate/mod.ts");
    const draft = generateCourse(seed, kind);
    const files = encodeCourse({ ...draft, file: { ...draft.file, title } });
    const name = folderNameOf(title), folder = join(coursesFolder(), name);
    try {
      Deno.mkdirSync(coursesFolder(), { recursive: true });
      // This fails if anything has the name already, so nothing is ever written over.
      Deno.mkdirSync(folder);
    } catch (error) {
      throw new Failure(`Cannot make ${folder}: ${causeOf(error)}. Try another name.`);
    }
    try {
      writeCourse(folder, files);
    } catch (error) {
      Deno.removeSync(folder, { recursive: true });
      throw error;
    }
    return name;
  }
}

/** Why a course cannot be saved under a title, if it cannot. */
export function faultOfTitle(title: string): string | undefined {
  const name = nameKey(folderNameOf(title));
  if (!name) return "A name needs a letter or a digit";
  const isTaken = listCourses(coursesFolder()).some((course) => nameKey(course.name) === name);
  return isTaken ? "There is a course of that name already" : undefined;
}

function folderNameOf(title: string): string {
  return title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "";
}

function anySeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
