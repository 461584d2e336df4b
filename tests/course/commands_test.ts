// Making a course with the real program.

import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { listCourses, loadCourse, openCourse } from "../../src/course/mod.ts";
import { writeCourse } from "../../src/course/write.ts";
import { fails, json, spindrift } from "../cli/spindrift.ts";
import { changedShare, Folder, POND_TEXT, pondWith, Program, Xvfb } from "../support/mod.ts";
import { box, meadowFiles, painted, swatch } from "./meadow.ts";
import { SceneBuilder } from "./scene_builder.ts";

Deno.test("course new writes the course of its seed, and never over anything", async () => {
  using folder = new Folder();
  const args = ["course", "new", folder.path, "--kind", "sea", "--seed", "7"];
  equal((await json(args)).kind, "sea");
  equal(loadCourse(folder.path).playHash, (await openCourse("Random:Sea:007")).playHash);
  const { $schema } = JSON.parse(Deno.readTextFileSync(join(folder.path, "course.json")));
  ok(existsSync(join(folder.path, $schema)));
  match(Deno.readTextFileSync(join(folder.path, "README.txt")), /asphalt #404040/);
  await fails(spindrift(args), 1, /is not empty/);
});

Deno.test("a second import needs --replace, and keeps what was set by hand", async () => {
  const scene = SceneBuilder.ring(), mat = scene.add("Mat").setMesh(scene.square(2));
  using folder = new Folder().write("a.glb", await scene.bytes());
  const out = join(folder.path, "out"),
    args = ["course", "import", join(folder.path, "a.glb"), out];
  deepEqual((await json(args)).models, ["mat.glb"]);

  const written = Deno.readTextFileSync(join(out, "course.json"));
  folder.write("out/course.json", written.replace("{", '{ "time": "night",'));
  mat.setName("Rug");
  folder.write("a.glb", await scene.bytes());
  await fails(spindrift(args), 1, /Add --replace/);
  await json([...args, "--replace"]);
  equal(loadCourse(out).usual.time, "night");
  deepEqual([...Deno.readDirSync(join(out, "models"))].map(({ name }) => name), ["rug.glb"]);
});

Deno.test("an import keeps a copy of whatever it replaces that it did not write itself", async () => {
  const scene = SceneBuilder.ring();
  scene.add("Mat").setMesh(scene.square(2));
  using folder = new Folder().write("a.glb", await scene.bytes());
  const out = join(folder.path, "out"), ground = painted(() => swatch("dirt"));
  const args = ["course", "import", join(folder.path, "a.glb"), out, "--replace"];
  await json(args);
  folder.write("out/ground.png", ground);
  Deno.removeSync(join(out, "models"), { recursive: true });
  equal((await json(args)).kept, join(out, "replaced", "1"));
  deepEqual(Deno.readFileSync(join(out, "replaced/1/ground.png")), ground);
  equal((await json(args)).kept, undefined);
});

Deno.test("course check passes the pond, and says where a wall stops the bots", async () => {
  using pond = Folder.course();
  const passed = await spindrift(["course", "check", pond.path]);
  equal(passed.status, 0, passed.stderr);
  match(passed.stdout, /^race +ok .*^race in reverse +ok/ms);
  match(passed.stderr, /^\[-+\] +0% race\n.*\[#+\] 100%/s);

  using walled = Folder.course(pondWith({ hulls: [box([0, -9, -20], [256, 40, 2])] }));
  const { status, stdout, stderr } = await spindrift(["course", "check", walled.path, "--json"]);
  deepEqual([status, JSON.parse(stdout).ok], [1, false]);
  match(stderr, /In trial, 1 bot never reached gates\[\d\] at \[-?\d+, -?\d+\], and stopped near/);
});

Deno.test("the player's courses are listed and opened by name, and a broken one harms no other", async () => {
  using data = new Folder().write("spindrift/courses/broken/course.json", "{");
  const courses = join(data.path, "spindrift/courses");
  for (const name of ["My Meadow", "coral-bay"]) writeCourse(join(courses, name), meadowFiles());
  const { stdout, stderr } = await spindrift(["courses", "--json"], { XDG_DATA_HOME: data.path });
  ok(JSON.parse(stdout).find(({ name }) => name === "My Meadow").modes.includes("rally"));
  match(stderr, /^warning: .*broken.course.json, line 1/);

  equal((await openCourse("my meadow", courses)).title, "Meadow");
  equal((await openCourse("coral-bay", courses)).title, "Coral Bay");
  equal(listCourses(courses).at(-1)!.name, join(courses, "coral-bay"));
  await rejects(openCourse("nowhere", courses), /no course called nowhere.*My Meadow/);
  await rejects(openCourse("random:air:1"), /Write random:SEED/);
});

Deno.test("a running time trial outlives a half-saved course, and reloads it once it is mended", async () => {
  using folder = Folder.course();
  await using desktop = await Xvfb.start({ width: 320, height: 200 });
  const args = ["play", "--mode", "trial", "--course", folder.path, "--size", "320x200"];
  await using game = Program.deno(["main.ts", ...args, "--quality", "low"], desktop.env);
  const bright = async (share: (value: number) => boolean) => {
    const picture = await desktop.screenshot();
    return share(
      changedShare(picture, { ...picture, data: new Uint8Array(picture.data.length) }, 150),
    );
  };
  await game.waitFor("daylight", () => bright((share) => share > 0.6));
  folder.write("course.json", POND_TEXT.slice(0, 60));
  await game.waitFor("the error", () => /course.json, line \d/.test(game.stderr));
  folder.write("course.json", pondWith({ time: "night" }));
  await game.waitFor("night", () => bright((share) => share > 0 && share < 0.3));
});
