// The choice of course: a strip of those that suit the mode, under a poster of the one that has the focus.

import { FINE_DAY } from "../../../game/mod.ts";
import type { Press } from "../../../input/mod.ts";
import { chosenConditions, FORMATS } from "../../../match/mod.ts";
import { nameKey } from "../../../scene/mod.ts";
import {
  type Area,
  Carousel,
  type Cue,
  cutBottom,
  cutLeft,
  type Easel,
  fitInto,
  popUp,
  type Prompt,
} from "../../../ui/mod.ts";
import { isSameKey, labelsOf, RecordBook, recordKey, type RecordTable } from "../../storage/mod.ts";
import { loadBehindCurtain } from "../loading.ts";
import { MODE_CARDS } from "../modes.ts";
import { StepMenu } from "../step_menu.ts";
import { coursesFor } from "./offered.ts";
import { drawFacts, drawPoster, drawThumbnail } from "./poster.ts";
import { Previews } from "./previews.ts";
import { faultOfTitle, Surprise } from "./surprise.ts";
import { drawSurprise, drawSurpriseThumbnail, SURPRISE } from "./surprise_poster.ts";
import { courseTitle, noteTitle } from "./titles.ts";

const DESIGN = { width: 1040, height: 570 };
const POSTER_WIDTH = 702;
const STRIP_HEIGHT = 148;
const GAP = 22;
const LONGEST_TITLE = 24;

export class CourseMenu extends StepMenu {
  protected readonly title = MODE_CARDS[this.step.choices.mode].courseHeading ?? "Choose a course";
  readonly #surprise = new Surprise(this.step.choices);
  /** The surprise comes after these. */
  #names: string[] = [];
  readonly #previews = new Previews(({ course, trouble }) => {
    // A course that cannot be raced says so on its poster.
    if (course && trouble && !this.#told.has(trouble)) this.app.warn(trouble);
    this.#told.add(trouble);
    if (course) noteTitle(course);
    this.stir();
  }, this.step.choices.direction);
  readonly #told = new Set<string | undefined>();
  #records: RecordTable[] = [];
  protected body = this.#strip(this.step.choices.course);

  override enter(): void {
    super.enter();
    const book = new RecordBook();
    this.#records = this.attempt(() => book.all()) ?? [];
    for (const notice of book.takeNotices()) this.app.warn(notice);
  }

  override close(): void {
    super.close();
    this.#previews[Symbol.dispose]();
  }

  protected override paint(easel: Easel, area: Area): void {
    const name = this.#nameAt(this.body.index), preview = this.#previews.get(name);
    const { mode } = this.step.choices, age = easel.ageOf(this.#previews);
    const laps = FORMATS[mode].usualLaps === null ? undefined : this.step.choices.laps;
    const course = preview?.course ?? { name, kind: "sea" as const, playHash: "", usual: FINE_DAY };
    const key = recordKey(course, {
      ...chosenConditions(this.step.choices),
      mode,
      laps: laps ?? 1,
    });
    const { variant } = labelsOf(key, []);
    // The medals' times are for the road, which a rally need not follow.
    const hasMedals = mode !== "rally";
    const record = this.#records.find((table) => isSameKey(table, key))?.entries
      .find(({ earlierRules }) => !earlierRules);
    fitInto(easel, area, DESIGN.width, DESIGN.height, (design) => {
      const [top, strip] = cutBottom(design, STRIP_HEIGHT, GAP);
      const [poster, facts] = cutLeft(top, POSTER_WIDTH, GAP);
      popUp(easel, poster, age, () => {
        drawPoster(easel, poster, this.#isOnSurprise ? SURPRISE : courseTitle(name), preview);
        if (this.#isOnSurprise) drawSurprise(easel, poster, name, !preview);
      });
      popUp(
        easel,
        facts,
        age - 0.06,
        () => drawFacts(easel, facts, preview, { laps, variant, record, hasMedals }),
      );
      easel.spot(poster, { click: () => this.body.act("confirm") });
      this.body.draw(easel, strip);
      this.#previews.settle(Math.ceil(easel.painter.pixelsPerUnit));
    });
  }

  protected override get prompts(): Prompt[] {
    if (!this.#isOnSurprise) return super.prompts;
    const { kinds, otherKind } = this.#surprise;
    const swap: Prompt = {
      inputs: ["previousTab"],
      label: otherKind === "sea" ? "At sea" : "On land",
    };
    return super.prompts.toSpliced(
      1,
      0,
      { inputs: ["option"], label: "Another" },
      ...kinds.length > 1 ? [swap] : [],
      { inputs: ["nextTab"], label: "Save" },
    );
  }

  protected override hear(press: Press): Cue | undefined {
    if (!this.#isOnSurprise) return super.hear(press);
    const surprise = this.#surprise;
    if (press.action === "option") surprise.roll();
    else if (press.action === "previousTab") surprise.roll(surprise.otherKind);
    else if (press.action === "nextTab") this.#askForTitle();
    else return super.hear(press);
    return "confirm";
  }

  get #isOnSurprise(): boolean {
    return this.body.index === this.#names.length;
  }

  #nameAt(index: number): string {
    return this.#names[index] ?? this.#surprise.name;
  }

  /** Lists the courses afresh, with the focus on one of them. */
  #strip(focus: string): Carousel {
    this.#names = coursesFor(this.step.choices);
    const all = [...this.#names, ...this.#surprise.kinds.length > 0 ? [this.#surprise.name] : []];
    return new Carousel({
      count: all.length,
      pitch: 212,
      leastPitch: 190,
      draw: (easel, area, index, lit) => {
        const name = this.#names[index];
        // It takes seconds to make, which is left until it has the focus.
        if (name === undefined) return drawSurpriseThumbnail(easel, area, lit);
        const preview = this.#previews.get(name);
        drawThumbnail(easel, area, preview?.course?.title ?? courseTitle(name), preview, lit);
      },
      choose: (index) => {
        const preview = this.#previews.get(this.#nameAt(index));
        if (preview && !preview.course) return "refuse";
        this.step.choices.course = this.#nameAt(index);
        this.step.next();
      },
    }, Math.max(0, all.findIndex((name) => nameKey(name) === nameKey(focus))));
  }

  #askForTitle(): void {
    this.askForText({
      title: "Save this course as",
      text: this.#previews.get(this.#surprise.name)?.course?.title,
      mostLetters: LONGEST_TITLE,
      check: faultOfTitle,
      done: (title) => this.#save(title),
    });
  }

  #save(title: string): void {
    loadBehindCurtain(this.app, title, async () => {
      this.body = this.#strip(await this.#surprise.save(title));
      this.#surprise.roll();
    });
  }
}
