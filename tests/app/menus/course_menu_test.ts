import assert from "node:assert/strict";
import { join } from "node:path";
import { CourseMenu } from "../../../src/app/menus/courses/course_menu.ts";
import { coursesFolder } from "../../../src/app/storage/mod.ts";
import { listCourses, openCourse } from "../../../src/course/mod.ts";
import { Folder } from "../../support/courses.ts";
import { Lounge } from "./lounge.ts";

async function choosing(lounge, mode, course) {
  const choices = { ...lounge.app.settings.values.last.choices, mode, course };
  await lounge.show(new CourseMenu(lounge.app, { choices, next() {} }));
  return choices;
}

/** Chooses each card in turn, until it is back at the first. */
async function offered(lounge, choices) {
  const names = new Set();
  for (
    await lounge.keys("Enter");
    !names.has(choices.course);
    await lounge.keys("ArrowRight", "Enter")
  ) {
    names.add(choices.course);
  }
  return [...names];
}

Deno.test("a mode is offered the courses that suit it, and a surprise if one would", async () => {
  await using lounge = await Lounge.open();
  const rally = await offered(lounge, await choosing(lounge, "rally", "pinewood-pass"));
  assert.deepEqual(rally.slice(0, -1), ["pinewood-pass", "sunfire-canyon", "otter-marsh"]);
  assert.match(rally.at(-1), /^random:land:\d+$/);
  const heist = await offered(lounge, await choosing(lounge, "heist", "fish-quay"));
  assert.deepEqual(heist, ["fish-quay", "customs-house", "admirals-vault"]);
  await lounge.until(() => lounge.says("Gold"));
  assert.ok(!lounge.says("LAP"));
});

Deno.test("a folder that was raced last is offered, and refused if it is now broken", async () => {
  using folder = Folder.course("{ not a course");
  await using lounge = await Lounge.open();
  const choices = await choosing(lounge, "race", folder.path);
  await lounge.until(() => lounge.lines.some(({ text }) => /line 1|course\.json/.test(text)));
  await lounge.keys("Enter");
  assert.equal(lounge.cues.at(-1), "refuse");
  await lounge.keys("ArrowLeft", "Enter");
  assert.equal(choices.course, "otter-marsh");
});

Deno.test("a surprise is rolled again, at sea or on land", async () => {
  await using lounge = await Lounge.open(1);
  const choices = await choosing(lounge, "race", "random:sea:4000000");
  await lounge.keys("Enter");
  assert.equal(choices.course, "random:sea:4000000");
  await lounge.keys("Tab", "Enter");
  assert.match(choices.course, /^random:sea:\d{1,6}$/);
  await lounge.pad(1, "leftBumper", "a");
  assert.match(choices.course, /^random:land:\d+$/);
});

Deno.test("a surprise is saved under a typed name, and never over anything", async () => {
  await using lounge = await Lounge.open();
  const choices = await choosing(lounge, "race", "random:land:5");
  const notes = join(coursesFolder(), "notes");
  Deno.mkdirSync(notes, { recursive: true });
  const saveAs = async (title) => {
    await lounge.type("\b".repeat(24) + title);
    await lounge.keys("Enter");
  };

  await lounge.keys("KeyE");
  await saveAs("Coral bay");
  assert.ok(lounge.says("of that name already"));
  await saveAs("../..");
  assert.ok(lounge.says("needs a letter"));
  await saveAs("Notes");
  await lounge.until(() => lounge.says("That did not work"));
  assert.deepEqual([...Deno.readDirSync(notes)], []);

  await lounge.keys("Enter", "KeyE");
  await saveAs("Zoë's ../Run");
  await lounge.until(() => lounge.says("Zoë's ../Run"));
  await lounge.keys("Enter");
  assert.equal(choices.course, "zoë-s-run");
  assert.equal(listCourses(coursesFolder()).at(-1).title, "Zoë's ../Run");
  const [kept, rolled] = await Promise.all(
    [choices.course, "random:land:5"].map((name) => openCourse(name, coursesFolder())),
  );
  assert.equal(kept.playHash, rolled.playHash);
});

Deno.test("a surprise says that it is being made, and another poster follows it", async () => {
  await using lounge = await Lounge.open();
  await choosing(lounge, "rally", "random:land:5");
  assert.ok(lounge.says("Making a new course"));
  await lounge.keys("ArrowRight");
  await lounge.until(() => lounge.says("TO BEAT"));
  assert.ok(!lounge.says("Making a new course"));
});
