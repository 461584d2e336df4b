// The game as a friend has it: packaged or installed, in an empty home, with no way to the internet.
// `deno task package-test` also has the installed command host, in a window.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "../../tools/package/game.ts";
import { assertOneResult, spindrift } from "../lan/programs.ts";
import { Folder, POND, ROOT, runTool, Xvfb } from "../support/mod.ts";
import { Lan, type LanHost } from "../support/namespaces.ts";

const IS_FULL = Deno.args.includes("--full");
const SDL = "libSDL2-2.0.so.0";
const JOIN = ["join", "--headless", "--json"];
const HOST = [
  ...["host", "--course", POND, "--laps", "1", "--bots", "1", "--seed", "1", "--skill", "expert"],
  ...["--autopilot", "--size", "320x180", "--quality", "low", "--json"],
];

/** Their current folder is their home, which holds another project. */
class Friend {
  readonly #home = new Folder("a fríend's #1 home")
    .write("deno.json", `{ "imports": { "gl-matrix": "./nothing.js" }, "workspace": ["./app"] }`)
    .write("package.json", `{ "type": "commonjs", "dependencies": { "commander": "1.0.0" } }`);
  readonly home = this.#home.path;

  /** With no environment but `env`. */
  run(host: LanHost, command: string[], env: Record<string, string>) {
    const variables = Object.entries({ HOME: this.home, ...env }).map((pair) => pair.join("="));
    return host.program("env", ["-i", "-C", this.home, ...variables, ...command]);
  }

  [Symbol.dispose]() {
    this.#home[Symbol.dispose]();
  }
}

/** The packaged file, in a folder with the only tools on its path. */
async function packaged(host: LanHost, folder: string) {
  const file = join(folder, "spindrift"), PATH = join(folder, "tools");
  await host.shell(`'${Deno.execPath()}' task --quiet package --output '${file}'
    mkdir '${PATH}'
    for tool in find gzip mkdir mktemp mv readlink rm sed tail tar uname; do
      ln -s "$(command -v $tool)" '${PATH}'
    done`);
  return { file, env: { PATH } };
}

/** Installing asks the npm registry about the libraries. Playing does not. */
async function installed(folder: string) {
  const clone = join(folder, "clone");
  for (const name of ["main.ts", "deno.json", "deno.lock", "src", "assets"]) {
    cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  }
  await runTool(Deno.execPath(), ["task", "--config", join(clone, "deno.json"), "install"], {
    DENO_INSTALL_ROOT: folder,
  });
  const { denoDir } = JSON.parse(await runTool(Deno.execPath(), ["info", "--json"]));
  const env = { PATH: dirname(Deno.execPath()), DENO_DIR: denoDir };
  return { file: join(folder, "bin/spindrift"), env };
}

function changesIn(folder: string) {
  return filesIn(folder).map((file) => [file, Deno.statSync(join(folder, file)).mtime]);
}

/** It hosts in a window, with sound. A checkout joins, and so does `guest`. */
async function hosts({ hosts }: Lan, { file, env }, { guest, whileOpen } = {}) {
  await using desktop = await Xvfb.start();
  using friend = new Friend(), other = new Friend(), tape = new Folder();
  const sound = { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: join(tape.path, "sound") };
  const peers = ["--peers", guest ? "3" : "2"];
  await using host = friend.run(hosts[0], [file, ...HOST, ...peers], {
    ...env,
    ...desktop.env,
    ...sound,
  });
  const window = await desktop.windowOf(host);
  await using checkout = spindrift(hosts[1], JOIN);
  await using third = guest && other.run(hosts[2], [guest.file, ...JOIN], guest.env);

  const icon = ["-id", window, "-f", "_NET_WM_ICON", "32c", " $0x$1", "_NET_WM_ICON", "WM_CLASS"];
  match(await runTool("xprop", icon, desktop.env), /128x128.*"spindrift", "spindrift"/s);
  whileOpen?.(host);

  const { racers } = await assertOneResult([host, checkout, third ?? []].flat());
  ok(racers.every(({ status }) => status === "finished"));
  // SDL's disk driver warns that it is in use.
  deepEqual(host.stderr.match(/^(warning|error): .*/gm), null);
  const samples = new Float32Array(Deno.readFileSync(sound.SDL_DISKAUDIOFILE).buffer);
  ok(samples.filter((sample) => Math.abs(sample) > 0.05).length > 100_000);
  deepEqual(readdirSync(friend.home).filter((name) => !name.startsWith(".")).sort(), [
    "deno.json",
    "package.json",
  ]);
}

Deno.test("the packaged file hosts with sound, and an installed command and a checkout join", async () => {
  await using lan = await Lan.start(3);
  using download = new Folder(), installation = new Folder();
  const [game, guest] = await Promise.all([
    packaged(lan.hosts[0], download.path),
    installed(installation.path),
  ]);
  ok(Deno.statSync(game.file).size <= 70e6);
  const before = changesIn(installation.path);

  const beside = join(Deno.realPathSync(download.path), SDL);
  const libraries = await lan.hosts[0].shell("ldconfig -p");
  Deno.copyFileSync(libraries.match(`/\\S+/${SDL}`)[0], beside);
  const whileOpen = ({ pid }) =>
    equal(Deno.readTextFileSync(`/proc/${pid}/maps`).match(/\/\S*libSDL2\S*/)[0], beside);

  await hosts(lan, game, { guest, whileOpen });
  deepEqual(changesIn(installation.path), before);
});

Deno.test(
  "the installed command hosts with sound, and a checkout joins",
  { ignore: !IS_FULL },
  async () => {
    await using lan = await Lan.start(2);
    using installation = new Folder();
    const game = await installed(installation.path);
    const before = changesIn(installation.path);
    await hosts(lan, game);
    deepEqual(changesIn(installation.path), before);
  },
);
