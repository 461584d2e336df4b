// The top ten of each course, mode and number of laps that has been raced.

import { isRandomCourse } from "../../course/mod.ts";
import { PLAYABLE_MODES } from "../../match/mod.ts";
import {
  type Area,
  arrive,
  centred,
  choice,
  cutLeft,
  cutTop,
  drawEmblem,
  drawLine,
  drawNotice,
  type Easel,
  formatRecord,
  inset,
  MEDALS,
  middleOf,
  modelTitle,
  paints,
  type Row,
  RowList,
} from "../../ui/mod.ts";
import { labelsOf, RecordBook, type RecordEntry, type RecordTable } from "../storage/mod.ts";
import { courseTitle } from "./courses/titles.ts";
import { MenuScreen } from "./menu_screen.ts";
import { eventText } from "./modes.ts";

/** At most ten entries, all raced under the same rules. */
interface Board {
  course: string;
  event: string;
  entries: RecordEntry[];
}

const PLACES = 10;
const SIZE = { width: 860, height: 600 };
const CHOOSER_SHARE = 0.085;

export class HighscoresMenu extends MenuScreen {
  protected readonly title = "Highscores";
  protected readonly body = new RowList(() => this.#rows(), { leastPitch: 30, valueShare: 0.72 });
  #boards: Board[] = [];
  #board?: Board;

  override enter(): void {
    super.enter();
    const book = new RecordBook(), { course } = this.app.settings.values.last.choices;
    this.#boards = boardsOf(this.attempt(() => book.all()) ?? []);
    this.#board = this.#boards.find((board) => board.course === course) ?? this.#boards[0];
    for (const notice of book.takeNotices()) this.app.warn(notice);
  }

  protected override paint(easel: Easel, body: Area): void {
    const board = this.#board;
    if (!board) {
      return drawNotice(easel, body, "trophy", "No records yet. Finish a race to set one.");
    }
    const area = centred(body, SIZE.width, SIZE.height);
    const [chooser, table] = cutTop(area, 2 * Math.max(36, CHOOSER_SHARE * area.height), 8);
    this.body.draw(easel, chooser);
    const pitch = table.height / PLACES, age = easel.ageOf(board);
    board.entries.forEach((entry, index) => {
      const row = { ...table, top: table.top + index * pitch, height: 0.9 * pitch };
      arrive(easel, age, index, () => drawEntry(easel, row, entry));
    });
  }

  #rows(): Row[] {
    const board = this.#board, boards = this.#boards;
    if (!board) return [];
    const on = (course: string) => boards.filter((each) => each.course === course);
    const courses = [...new Set(boards.map(({ course }) => course))];
    const events = on(board.course).map((each) => [each, each.event] as const);
    const goTo = (course: string) =>
      this.#board = on(course).find(({ event }) => event === board.event) ?? on(course)[0];
    return [
      choice("Course", courses.map((name) => [name, titleOf(name)]), board.course, goTo),
      choice("Event", events, board, (chosen) => this.#board = chosen),
    ];
  }
}

/** A generated course goes by what must be typed to race it again. */
function titleOf(course: string): string {
  return isRandomCourse(course) ? course : courseTitle(course);
}

function boardsOf(tables: RecordTable[]): Board[] {
  const sorted = tables.toSorted((a, b) =>
    a.course.localeCompare(b.course) || a.mode.localeCompare(b.mode) || a.laps - b.laps ||
    a.playHash.localeCompare(b.playHash)
  );
  return sorted.flatMap((table) => {
    const { course, mode, laps, entries } = table, { variant, edit } = labelsOf(table, tables);
    const known = PLAYABLE_MODES.find((name) => name === mode);
    const event = [known ? eventText({ mode: known, laps }) : mode, ...variant].join(", ");
    return [...Map.groupBy(entries, ({ rules }) => rules).values()].map((entries) => {
      const age = entries[0].earlierRules ? ", earlier version" : "";
      return { course, event: `${event}${edit ? ` (${edit})` : ""}${age}`, entries };
    });
  });
}

function drawEntry(easel: Easel, row: Area, entry: RecordEntry) {
  const { place, name, vehicle, date } = entry;
  const { GLASS, LEMON, MIST, WHITE } = paints, size = 0.62 * row.height;
  let rest = inset(row, 14, 0);
  const column = (share: number) => {
    const [cell, more] = cutLeft(rest, share * (row.width - 28) - 8, 8);
    rest = more;
    return cell;
  };
  easel.panel(row, GLASS);
  const rank = column(0.07), { x, y } = middleOf(rank);
  if (MEDALS[place - 1]) drawEmblem(easel.painter, MEDALS[place - 1], x, y, 0.92 * row.height);
  else drawLine(easel, rank, `${place}`, { size, paint: MIST, align: "centre" });
  drawLine(easel, column(0.41), name, { size, paint: WHITE });
  drawLine(easel, column(0.17), modelTitle(vehicle), { size: 0.85 * size, paint: MIST });
  drawLine(easel, column(0.17), date, { size: 0.85 * size, paint: MIST });
  drawLine(easel, rest, formatRecord(entry), { size, paint: LEMON, align: "right" });
}
