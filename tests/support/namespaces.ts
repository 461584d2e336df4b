// A private LAN: hosts on a bridge, each in a network namespace of its own. They sit inside a user
// namespace, so this needs no root, and nothing sent there can reach a real network. Files are shared
// as usual, so a program on a host can open its window on an `Xvfb`.
//
//   await using lan = await Lan.start(3);
//   await using game = lan.hosts[0].deno(["main.ts", "host"]);
//   await lan.lose(0.2);

import { type Environment, Program, runTool } from "./program.ts";

/** `ip` and `nft` are often off a user's path. */
const TOOLS = { PATH: `${Deno.env.get("PATH")}:/sbin:/usr/sbin` };
/** Keeps a namespace in being, and ends with the test's process whatever happens. */
const HOLD = ["sh", "-c", "echo ready; exec cat"];
const FIREWALL = `nft 'add table ip lan
  add chain ip lan loss { type filter hook input priority 0; }
  add chain ip lan cuts { type filter hook input priority 1; }
  add chain ip lan out { type filter hook output priority 0; }'`;

class Namespace {
  readonly holder: Program;

  constructor(holder: Program) {
    this.holder = holder;
  }

  /** Its `pid` is the command's own. */
  program(command: string, args: string[], env?: Environment) {
    return new Program("nsenter", [...this.#entry, command, ...args], env);
  }

  /** Runs a shell script, and resolves to its output. */
  shell(script: string) {
    return runTool("nsenter", [...this.#entry, "sh", "-ec", script], TOOLS);
  }

  get #entry() {
    return ["--target", String(this.holder.pid), "--user", "--net", "--preserve-credentials"];
  }
}

export class LanHost extends Namespace {
  constructor(holder: Program, readonly ip: string) {
    super(holder);
  }

  /** As `Program.deno`, on this host. */
  deno(args: string[], env?: Environment) {
    return this.program(Deno.execPath(), ["run", "-A", ...args], env);
  }

  /** Its firewall refuses to let UDP out to `other`, which the sender sees as an error. */
  async forbid(other: LanHost) {
    await this.shell(`nft add rule ip lan out ip daddr ${other.ip} ip protocol udp drop`);
  }
}

export class Lan {
  readonly #resources: AsyncDisposableStack;

  /** The hosts are 10.77.0.1, 10.77.0.2 and so on, each on an `eth0`, with no router. */
  static async start(count: number) {
    await using resources = new AsyncDisposableStack();
    const held = async (holder: Program) => {
      await resources.use(holder).waitFor("a network namespace", () => holder.lines[0]);
      return holder;
    };
    const hub = new Namespace(await held(new Program("unshare", ["-rn", ...HOLD])));
    await hub.shell("ip link add name hub up type bridge");

    const hosts = [];
    for (let n = 1; n <= count; n++) {
      const host = new LanHost(await held(hub.program("unshare", ["-n", ...HOLD])), `10.77.0.${n}`);
      await hub.shell(
        `ip link add name port${n} up master hub type veth peer name eth0 netns ${host.holder.pid}`,
      );
      await host.shell(`ip link set lo up
        ip address add ${host.ip}/24 dev eth0
        ip link set eth0 up
        ${FIREWALL}`);
      hosts.push(host);
    }
    return new Lan(hosts, resources.move());
  }

  private constructor(readonly hosts: LanHost[], resources: AsyncDisposableStack) {
    this.#resources = resources;
  }

  /** From now on, each host misses this share of the datagrams that come to it. */
  async lose(share: number) {
    const chance = `numgen random mod 1000 lt ${Math.round(share * 1000)}`;
    await this.#onEveryHost(`nft flush chain ip lan loss
      nft add rule ip lan loss iifname eth0 ip protocol udp ${chance} drop`);
  }

  async cutOneWay(from: LanHost, to: LanHost) {
    await to.shell(`nft add rule ip lan cuts ip saddr ${from.ip} drop`);
  }

  async cut(a: LanHost, b: LanHost) {
    await Promise.all([this.cutOneWay(a, b), this.cutOneWay(b, a)]);
  }

  /** Undoes every `cut` and `forbid`. */
  async heal() {
    await this.#onEveryHost("nft 'flush chain ip lan cuts; flush chain ip lan out'");
  }

  [Symbol.asyncDispose]() {
    return this.#resources.disposeAsync();
  }

  async #onEveryHost(script: string) {
    await Promise.all(this.hosts.map((host) => host.shell(script)));
  }
}
