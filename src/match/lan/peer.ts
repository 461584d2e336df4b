// One machine in a LAN game: its lobby, the heat that it is racing, and its way back in after being
// dropped. It has no socket and no clock, so it runs the same on a simulated network.

import type { Address, Mesh, MeshEvent } from "../../net/mod.ts";
import type { Shared } from "../messages.ts";
import { type Divergence, numbersOf, Runner, type RunnerSetup } from "../runner.ts";
import { Contest } from "./contest.ts";
import { Herald } from "./herald.ts";
import type { LanNews, Opening, PeerRequest } from "./line.ts";
import { Lobby, type Standing } from "./lobby.ts";
import { LONGEST, plainText } from "./names.ts";
import { decodeNote } from "./notes.ts";
import { Topic } from "./post.ts";
import { Shelf } from "./shelf.ts";
import type { LobbyPlayer, NetFigures } from "./view.ts";

const VIEW_MS = 100;
/** Those who have yet to see a heat's end may still need this machine's last commands. */
const LONGEST_FAREWELL_MS = 3000;
const NEGLECTED = "The host has not said what is being raced. Try joining again.";
const LOST = "This machine lost touch with the others, and none of them answers now. " +
  "If their game is still on, join it again.";

export interface PeerSetup {
  mesh: Mesh;
  rejoin(addresses: Address[]): Mesh;
  /** For the machine that starts the game. */
  opening?: Opening;
  players: LobbyPlayer[];
  autopilot: boolean;
  tell(news: LanNews): void;
}

export class Peer {
  hasEnded = false;
  /** Of the last heat that was loaded. It is replaced if this machine is dropped and returns. */
  runner: Runner | undefined;
  readonly #shelf = new Shelf();
  readonly #herald: Herald;
  #mesh: Mesh;
  #lobby: Lobby;
  #standing: Standing = { players: [], loaded: 0 };
  #contest: Contest | undefined;
  #figures: { heat: number; net: NetFigures } | undefined;
  #runnersHeat = 0;
  /** The last that the main thread has done with. */
  #dismissedHeat = 0;
  #reportedHeat = 0;
  #wasInLobby = true;
  #viewDueAt = 0;
  #isLeaving = false;
  #leavingSince: number | undefined;

  constructor(private readonly setup: PeerSetup) {
    this.#mesh = setup.mesh;
    this.#lobby = new Lobby(setup.mesh, this.#shelf, setup.opening);
    this.#herald = new Herald(this.#shelf, setup.tell);
    this.#setPlayers(setup.players);
  }

  load({ heat, crews, self, seats }: Shared, options: Omit<RunnerSetup, keyof Shared>): void {
    this.runner = new Runner({ ...options, crews, self, seats });
    this.#runnersHeat = heat;
  }

  obey(request: PeerRequest): void {
    const { chair, attendees } = this.#lobby;
    this.#viewDueAt = 0;
    switch (request.kind) {
      case "players":
        return this.#setPlayers(request.players);
      case "choose":
        return chair?.choose(request.choices, request.course, this.#herald.view!.choices.racers);
      case "start":
        return chair?.start(attendees);
      case "go-on":
        return chair?.goOn();
      case "remove":
        return chair && this.#mesh.remove(request.machine);
      case "begin":
        return this.#amend({ loaded: request.heat });
      case "dismiss":
        return void (this.#dismissedHeat = request.heat);
      case "away":
        if (this.runner) this.runner.isAway = request.isAway;
        return;
      case "leave":
        this.#isLeaving = true;
    }
  }

  update(now: number): void {
    if (this.hasEnded) return;
    // Loading can keep a busy machine quiet for a while, and only a race is held up by that.
    this.#mesh.isPatient = !this.#contest;
    for (const event of this.#mesh.update(now)) {
      if (event.kind === "ended") return this.#end(event);
      this.#take(event, now);
    }
    if (this.#mesh.self !== 0) {
      this.#lobby.update(this.#standing, now);
      if (this.#lobby.isNeglected(now)) return this.#leave(now, NEGLECTED);
      this.#race(now);
      this.#cruise(now);
    }
    if (now >= this.#viewDueAt) {
      this.#viewDueAt = now + VIEW_MS;
      if (this.#figures) this.setup.tell({ kind: "figures", ...this.#figures });
      this.#herald.announce(this.#mesh, this.#lobby, this.#contest);
    }
    this.#mesh.flush(now);
    if (this.#isLeaving) this.#leave(now);
  }

  #take(event: Exclude<MeshEvent, { kind: "ended" }>, now: number): void {
    if (event.kind === "roster") return void (this.#viewDueAt = 0);
    const { from, bytes: [topic] } = event, message = event.bytes.subarray(1);
    if (topic === Topic.session) return this.#contest?.take(from, message, now);
    if (topic === Topic.piece) return this.#lobby.courier.take(from, message);
    const note = topic === Topic.note && decodeNote(message);
    if (!note) return;
    this.#lobby.hear(from, note);
    this.#viewDueAt = 0;
  }

  #race(now: number): void {
    const { agenda } = this.#lobby;
    if (!agenda) return;
    const { stage, heat } = agenda;
    if (this.#wasInLobby && stage !== "lobby" && !this.setup.autopilot) {
      this.#setPlayers(this.#standing.players.map((player) => ({ ...player, isReady: false })));
    }
    this.#wasInLobby = stage === "lobby";
    if (stage === "lobby" || stage === "loading") return this.#contest = undefined;

    if (this.#contest?.heat !== heat) {
      const before = this.#figures?.heat === heat ? this.#figures.net : undefined;
      this.#contest = new Contest(this.#mesh, agenda, before);
    }
    const contest = this.#contest, runner = this.#runnerFor(contest);
    contest.update(now);
    const { finished } = this.#standing, result = runner?.match.finalResult;
    if (finished?.heat !== heat) this.#figures = { heat, net: contest.figures };
    if (!result || (finished?.heat === heat && finished.result === result)) return;
    this.#amend({ finished: { heat, result } });
    this.#viewDueAt = 0;
  }

  /** The results move by the match's clock, and may still be up when the game has gone on. */
  #cruise(now: number): void {
    const heat = this.#runnersHeat;
    if (!this.#lobby.agenda || heat === this.#contest?.heat || heat === this.#dismissedHeat) return;
    if (this.runner?.match.finalResult) this.runner.cruise(now);
  }

  /** The loaded match, once it may be shown, joined to the contest's session. */
  #runnerFor({ heat, session, crews }: Contest): Runner | undefined {
    if (this.#runnersHeat !== heat || this.#standing.loaded !== heat) return undefined;
    let runner = this.runner!;
    if (runner.session === session) return runner;
    // Only a false host could have changed them since the heat was loaded.
    if (JSON.stringify(crews) !== JSON.stringify(runner.options.crews)) return undefined;
    // What it raced before it was dropped may not be what the others agreed on.
    if (runner.session) {
      this.runner = runner = Object.assign(new Runner(runner.options), { isAway: runner.isAway });
    }
    runner.join(session, (divergence) => this.#report(divergence, heat));
    return runner;
  }

  #report({ tick, ours, theirs }: Divergence, heat: number): void {
    if (this.#reportedHeat === heat) return;
    this.#reportedHeat = heat;
    const states = { ours: [...numbersOf(ours)], theirs: [...numbersOf(theirs)] };
    const report = { setup: this.runner!.options.setup, tick, ...states };
    this.setup.tell({ kind: "diverged", report });
  }

  #setPlayers(players: LobbyPlayer[]): void {
    this.#amend({
      players: players.map(({ name, vehicle, car, team, assists, isReady }) => ({
        name: plainText(name, LONGEST.name),
        vehicle,
        car,
        team,
        assists,
        isReady: isReady || this.setup.autopilot,
      })),
    });
  }

  #amend(changes: Partial<Standing>): void {
    this.#standing = { ...this.#standing, ...changes };
  }

  #leave(now: number, message?: string): void {
    const heat = this.#contest?.heat;
    const isNeeded = heat !== undefined && this.#standing.finished?.heat === heat &&
      this.#lobby.attendees.some(({ entry }) =>
        entry?.loaded === heat && entry.finished?.heat !== heat
      );
    if (isNeeded && now - (this.#leavingSince ??= now) < LONGEST_FAREWELL_MS) return;
    this.#mesh.leave(now);
    this.#stop(message);
  }

  #end({ reason, message }: Extract<MeshEvent, { kind: "ended" }>): void {
    // Nobody typed the addresses that were tried, so there is no point in checking them.
    if (reason === "timed-out" && this.#herald.view) return this.#stop(LOST);
    if (reason !== "dropped" || this.#isLeaving) return this.#stop(message);
    this.#mesh = this.setup.rejoin(this.#mesh.addresses);
    this.#lobby = this.#lobby.rejoined(this.#mesh);
    this.#contest = undefined;
    this.#herald.announceRejoining();
  }

  #stop(message?: string): void {
    this.hasEnded = true;
    this.setup.tell({ kind: "ended", message });
  }
}
