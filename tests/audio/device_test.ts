// The real Worker, files and SDL. The disk driver's file stands in for a device: it is missing
// while its folder is, and a link to /dev/full fails in play as an unplugged one does.

import { deepEqual, equal, match } from "node:assert/strict";
import { join } from "node:path";
import { Folder, Program } from "../support/mod.ts";
import { above, during, level, RATE, rms, split } from "./signal.ts";

const listen = (env: Record<string, string>) => Program.deno(["tests/audio/listener.ts"], env);
const onDisk = (path: string) => listen({ SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: path });
const notices = ({ lines }: Program) => lines.filter((line) => !/^(caption|thawed)/.test(line));

function captured(path: string) {
  try {
    const { buffer, length } = Deno.readFileSync(path);
    return split(new Float32Array(buffer, 0, length >> 3 << 1));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return split(new Float32Array());
    throw error;
  }
}

const isSounding = (path: string) => level(captured(path)) > 0.03;

async function exitsCleanly(program: Program) {
  await program.send("quit");
  equal(await program.finished(), 0);
}

Deno.test("sound reaches the device, and goes on while the main thread is stuck", async () => {
  using folder = new Folder();
  const path = join(folder.path, "heard.raw");
  await using program = onDisk(path);
  await program.waitFor("sound", () => isSounding(path));
  await program.send("freeze");
  const thawed = await program.waitFor("a thaw", () => program.stdout.match(/thawed (.*)\n/));
  await exitsCleanly(program);

  const from = Number(thawed[1]);
  const { left, right } = during(captured(path), from + 0.5, from + 1);
  above(left.length, 0.49 * RATE);
  above(rms(left), 0.03);
  above(rms(left), 3 * rms(right));
  deepEqual(notices(program), []);
});

Deno.test("with no device it says so once, captions anyway, and takes up one that appears", async () => {
  using folder = new Folder();
  const path = join(folder.path, "later", "heard.raw");
  await using program = onDisk(path);
  await program.waitFor("a notice", () => notices(program).length);
  Deno.mkdirSync(join(folder.path, "later"));
  await program.waitFor("sound", () => isSounding(path));
  await exitsCleanly(program);
  match(program.stdout, /^caption: Three/m);
  match(notices(program).join("\n"), /^No audio device was found\.[^\n]*$/);
});

Deno.test("a device that is unplugged is mentioned once, and sound returns with it", async () => {
  using folder = new Folder();
  const path = join(folder.path, "heard.raw");
  Deno.symlinkSync("/dev/full", path);
  await using program = onDisk(path);
  await program.waitFor("a second try", () => program.stderr.split("Writing to").length > 2);
  Deno.removeSync(path);
  await program.waitFor("sound", () => isSounding(path));
  await exitsCleanly(program);
  match(notices(program).join("\n"), /^The audio device was unplugged\.[^\n]*$/);
});

Deno.test("neither ALSA with no card nor a driver that will not start prints anything", async () => {
  for (const SDL_AUDIODRIVER of ["alsa", "none"]) {
    await using program = listen({ SDL_AUDIODRIVER, AUDIODEV: "spindrift-no-such-card" });
    await program.waitFor("a notice", () => notices(program).length);
    await exitsCleanly(program);
    equal(program.stderr, "");
  }
});

Deno.test("it exits cleanly before its Worker has loaded", async () => {
  await using program = listen({ SDL_AUDIODRIVER: "dummy" });
  await program.waitFor("a caption", () => program.lines.length);
  await exitsCleanly(program);
  equal(program.stderr, "");
});
