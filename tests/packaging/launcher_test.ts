// The self-extracting file's shell script, with a small script in Deno's place.

import { deepEqual, equal, match } from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { selfExtractor } from "../../tools/package/self_extractor.ts";
import { fails, outcomeOf } from "../cli/spindrift.ts";
import { Folder, Program, ROOT } from "../support/mod.ts";

const ODD = `it's "ødd" $HOME #1 100% *`;

/** It is first run after unpacking and before renaming, where `$GATE` can hold it up. */
const DENO = `#!/bin/sh
case $1 in
  --version) [ -z "$GATE" ] || { touch "$GATE.$$"; until [ -e "$GATE" ]; do sleep 0.02; done; } ;;
  run) while [ "\${1##*/}" != main.ts ]; do shift; done; main=$1; shift; . "$main" ;;
esac`;

class Account {
  readonly #folder = new Folder(ODD);
  readonly home = this.#folder.path;
  readonly cache = join(this.home, ".cache/spindrift");
  readonly file = join(this.home, "spindrift");

  /** The game is this line of shell. */
  async receive(game: string) {
    using contents = new Folder().write("deno", DENO).write("main.ts", game)
      .write(`assets/${ODD}`, crypto.getRandomValues(new Uint8Array(60_000)));
    Deno.chmodSync(join(contents.path, "deno"), 0o755);
    Deno.writeFileSync(this.file, await selfExtractor(contents.path, "1.0"), { mode: 0o755 });
    return this;
  }

  launch(args: string[] = [], env = {}, command = this.file) {
    return new Program(command, args, { HOME: this.home, XDG_CACHE_HOME: "", ...env });
  }

  async says(expected: string, program = this.launch()) {
    deepEqual(await outcomeOf(program), { status: 0, stdout: `${expected}\n`, stderr: "" });
  }

  /** Resolves once that many launches are waiting for the file `gate`. */
  reachesGate(program: Program, count: number) {
    const waiting = () => readdirSync(this.home).filter((name) => name.startsWith("gate."));
    return program.waitFor("the gate", () => waiting().length === count);
  }

  [Symbol.dispose]() {
    this.#folder[Symbol.dispose]();
  }
}

Deno.test("arguments, input, the folder, the process and its status pass through", async () => {
  using account = await new Account()
    .receive(`read -r line; printf '%s\\n' "$@" "$line" "$(pwd -P)" $$; echo aside >&2; exit 7`);
  for (const _launch of ["first", "second"]) {
    const program = account.launch(["", ODD, "--help"]);
    await program.send("typed");
    const stdout = ["", ODD, "--help", "typed", Deno.realPathSync(ROOT), program.pid, ""].join(
      "\n",
    );
    deepEqual(await outcomeOf(program), { status: 7, stdout, stderr: "aside\n" });
  }
});

Deno.test("through a link on the path, it finds itself and an SDL beside it", async () => {
  using account = await new Account().receive(`echo "$SPINDRIFT_LAUNCHER"`);
  Deno.writeTextFileSync(join(account.home, "libSDL2-2.0.so.0"), "");
  using bin = new Folder();
  Deno.symlinkSync(account.file, join(bin.path, "race"));
  const PATH = `${bin.path}:${Deno.env.get("PATH")}`;
  await account.says(Deno.realPathSync(account.file), account.launch(["race"], { PATH }, "env"));
});

Deno.test("it unpacks once, again if a file goes, and beside another version", async () => {
  using account = await new Account().receive("echo old");
  await account.says("old");
  const [name] = readdirSync(account.cache), game = join(account.cache, name);
  Deno.writeTextFileSync(join(game, "main.ts"), "echo kept");
  await account.says("kept");
  Deno.removeSync(join(game, "assets", ODD));
  await account.says("old");
  deepEqual(readdirSync(account.cache), [name]);

  await account.receive("echo new");
  await account.says("new");
  equal(readdirSync(account.cache).length, 2);
  equal(Deno.readTextFileSync(join(game, "main.ts")), "echo old");
});

Deno.test("first launches at the same moment all play, and leave one copy", async () => {
  using account = await new Account().receive("echo played");
  const GATE = join(account.home, "gate");
  const launches = [1, 2, 3, 4].map(() => account.launch([], { GATE }));
  await account.reachesGate(launches[0], launches.length);
  Deno.writeTextFileSync(GATE, "");
  await Promise.all(launches.map((program) => account.says("played", program)));
  match(readdirSync(account.cache).join(), /^game-1\.0-\w+$/);
});

for (const [signal, left] of [["SIGINT", 0], ["SIGKILL", 1]] as const) {
  Deno.test(`a first launch that ${signal} ends does not harm the next`, async () => {
    using account = await new Account().receive("echo played");
    // In a process group of its own, as in a terminal, and heeding Ctrl-C even if the tests do not.
    const args = ["env", "--default-signal", account.file];
    await using first = account.launch(args, { GATE: join(account.home, "gate") }, "setsid");
    await account.reachesGate(first, 1);
    Deno.kill(-first.pid, signal);
    await first.finished();
    equal(first.stdout, "");
    const leftovers = readdirSync(account.cache).map((name) => join(account.cache, name));
    equal(leftovers.length, left);

    for (const path of leftovers) Deno.utimeSync(path, 0, 0);
    await account.says("played");
    deepEqual(leftovers.filter((path) => existsSync(path)), []);
  });
}

const DISKS = {
  "size=16k": /cannot be unpacked.*No space left on device\.\nSet XDG_CACHE_HOME.* 21 MB free/,
  "ro": /cannot be unpacked.*Read-only file system\.\nSet XDG_CACHE_HOME/,
  "noexec": /does not run: Permission denied\.\n.*noexec/,
};

for (const [option, says] of Object.entries(DISKS)) {
  Deno.test(`a cache mounted with ${option} is explained, and nothing is left in it`, async () => {
    using account = await new Account().receive("echo played");
    using disk = new Folder();
    const script = `mount -t tmpfs -o ${option} none "$XDG_CACHE_HOME" || exit 9
      "$0"; status=$?; find "$XDG_CACHE_HOME" -mindepth 2; exit $status`;
    const args = ["-rm", "sh", "-c", script, account.file];
    const program = account.launch(args, { XDG_CACHE_HOME: disk.path, LC_ALL: "C" }, "unshare");
    await fails(outcomeOf(program), 1, says);
  });
}

Deno.test("no home, the wrong machine and half a file are each explained", async () => {
  using account = await new Account().receive("echo played");
  await fails(outcomeOf(account.launch([], { HOME: "" })), 1, /no cache.*\nSet HOME/);

  using bin = new Folder().write("uname", "#!/bin/sh\necho Linux riscv64");
  Deno.chmodSync(join(bin.path, "uname"), 0o755);
  const PATH = `${bin.path}:${Deno.env.get("PATH")}`;
  await fails(outcomeOf(account.launch([], { PATH })), 1, /this machine is Linux riscv64/);

  Deno.truncateSync(account.file, Deno.statSync(account.file).size - 4);
  await fails(outcomeOf(account.launch()), 1, /damaged or incomplete\.\nCopy it again/);
  deepEqual(readdirSync(account.cache), []);
});
