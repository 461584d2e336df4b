import assert from "node:assert/strict";
import { encode } from "fast-png";
import { makePreview } from "../../../src/app/menus/courses/preview.ts";
import { Previews } from "../../../src/app/menus/courses/previews.ts";
import { builtInCourses, findCourse, loadPicture } from "../../../src/course/mod.ts";
import { Folder } from "../../support/courses.ts";

const png = (width, height, channels, shade = (_) => 200) =>
  encode({
    width,
    height,
    channels,
    data: new Uint8Array(width * height * channels).map((_, at) => shade(at)),
  });

Deno.test("each built-in course has a small picture", () => {
  for (const folder of builtInCourses().map((name) => findCourse(name))) {
    const { width, height } = loadPicture(folder);
    assert.deepEqual([width, height], [960, 540]);
    const { name } = [...Deno.readDirSync(folder)].find(({ name }) => name.startsWith("picture."));
    assert.ok(Deno.statSync(`${folder}/${name}`).size < 600_000);
  }
});

Deno.test("a picture of any shape or kind is cut to its middle", () => {
  using folder = Folder.course();
  for (const channels of [1, 2, 3, 4]) {
    folder.write("picture.png", png(160, 200, channels, (at) => Math.floor(at / channels / 160)));
    const { width, height, rgb } = loadPicture(folder.path);
    assert.deepEqual([width, height, ...rgb.subarray(0, 3), rgb.at(-1)], [
      160,
      90,
      55,
      55,
      55,
      144,
    ]);
  }
});

Deno.test("the map stands in for a picture that is missing, too large or damaged", async () => {
  using folder = Folder.course();
  const troubleWith = async (bytes) => {
    if (bytes) folder.write("picture.png", bytes);
    const { course, picture, trouble } = await makePreview({ name: folder.path, density: 1 });
    assert.equal(picture, undefined);
    assert.ok(course.map[0].width > 256);
    return trouble;
  };
  assert.equal(await troubleWith(), undefined);
  assert.match(await troubleWith(png(4000, 100, 1)), /picture\.png .*it is 4000x100 pixels/);
  assert.match(await troubleWith(png(320, 180, 3).subarray(0, 90)), /it is cut short/);
  assert.match(await troubleWith(new Uint8Array(4_000_001)), /at most 4 MB/);
});

Deno.test("previews come in the order asked for, and go once they are out of sight", async () => {
  let arrival;
  using previews = new Previews(() => arrival.resolve());
  const frame = async (...names) => {
    const titles = names.map((name) => previews.get(name)?.course.title);
    arrival = Promise.withResolvers();
    previews.settle(1);
    if (titles.includes(undefined)) await arrival.promise;
    return titles;
  };
  await frame("smugglers-reach", "coral-bay");
  assert.deepEqual(await frame("smugglers-reach", "coral-bay"), ["Smugglers' Reach", undefined]);
  assert.deepEqual(await frame("coral-bay"), ["Coral Bay"]);
  assert.equal(previews.get("smugglers-reach"), undefined);
});
