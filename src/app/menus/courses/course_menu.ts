// The choice of course: a strip of them all, under a poster of the one that has the focus.

import { builtInCourses, findCourse } from "../../../course/mod.ts";
import { FINE_DAY } from "../../../game/mod.ts";
import { chosenConditions } from "../../../match/mod.ts";
import {
  type Area,
  Carousel,
  cutBottom,
  cutLeft,
  type Easel,
  fitInto,
  popUp,
} from "../../../ui/mod.ts";
import { isSameKey, labelsOf, RecordBook, recordKey, type RecordTable } from "../../storage/mod.ts";
import { MODE_CARDS } from "../modes.ts";
import { StepMenu } from "../step_menu.ts";
import { drawFacts, drawPoster, drawThumbnail } from "./poster.ts";
import { Previews } from "./previews.ts";
import { courseTitle } from "./titles.ts";

const DESIGN = { width: 1040, height: 570 };
const POSTER_WIDTH = 702;
const STRIP_HEIGHT = 148;
const GAP = 22;

export class CourseMenu extends StepMenu {
  protected readonly title = MODE_CARDS[this.step.choices.mode].courseHeading ?? "Choose a course";
  readonly #names = coursesWith(this.step.choices.course);
  readonly #previews = new Previews(({ course, trouble }) => {
    // A course that cannot be raced says so on its poster.
    if (course && trouble && !this.#told.has(trouble)) this.app.warn(trouble);
    this.#told.add(trouble);
    this.stir();
  }, this.step.choices.direction);
  readonly #told = new Set<string | undefined>();
  #records: RecordTable[] = [];
  protected readonly body = new Carousel({
    count: this.#names.length,
    pitch: 212,
    leastPitch: 190,
    draw: (easel, area, index, lit) => {
      const name = this.#names[index];
      drawThumbnail(easel, area, courseTitle(name), this.#previews.get(name), lit);
    },
    choose: (index) => {
      const preview = this.#previews.get(this.#names[index]);
      if (preview && !preview.course) return "refuse";
      this.step.choices.course = this.#names[index];
      this.step.next();
    },
  }, Math.max(0, this.#names.indexOf(this.step.choices.course)));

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
    const name = this.#names[this.body.index], preview = this.#previews.get(name);
    const { mode, laps } = this.step.choices, age = easel.ageOf(this.#previews);
    const course = preview?.course ?? { name, playHash: "", usual: FINE_DAY };
    const key = recordKey(course, { ...chosenConditions(this.step.choices), mode, laps });
    const { variant } = labelsOf(key, []);
    const record = this.#records.find((table) => isSameKey(table, key))?.entries
      .find(({ earlierRules }) => !earlierRules);
    fitInto(easel, area, DESIGN.width, DESIGN.height, (design) => {
      const [top, strip] = cutBottom(design, STRIP_HEIGHT, GAP);
      const [poster, facts] = cutLeft(top, POSTER_WIDTH, GAP);
      popUp(easel, poster, age, () => drawPoster(easel, poster, courseTitle(name), preview));
      popUp(
        easel,
        facts,
        age - 0.06,
        () => drawFacts(easel, facts, preview, laps, variant, record),
      );
      easel.spot(poster, { click: () => this.body.act("confirm") });
      this.body.draw(easel, strip);
      this.#previews.settle(Math.ceil(easel.painter.pixelsPerUnit));
    });
  }
}

/** The built-in ones, and the one last chosen if that is a folder of the player's own. */
function coursesWith(chosen: string): string[] {
  const names = builtInCourses();
  return names.includes(chosen.toLowerCase()) || !findCourse(chosen) ? names : [...names, chosen];
}
