// Tells the main thread how the game stands, and the LAN what it is.

import type { Mesh } from "../../net/mod.ts";
import { advertOf } from "./advert.ts";
import { choicesOf, coursesOf, crewsOf, obstacleTo, playersOf, setupOf } from "./agenda.ts";
import type { Contest } from "./contest.ts";
import type { HeatNotice, LanNews } from "./line.ts";
import type { Lobby } from "./lobby.ts";
import type { Agenda } from "./notes.ts";
import type { Shelf } from "./shelf.ts";
import type { LobbyView } from "./view.ts";

type ViewNews = Extract<LanNews, { kind: "view" }>;

export class Herald {
  #latest: ViewNews | undefined;
  #latestJson = "";
  /** The digest of the course that the main thread has. */
  #given: string | undefined;

  constructor(private readonly shelf: Shelf, private readonly tell: (news: LanNews) => void) {}

  get view(): LobbyView | undefined {
    return this.#latest?.view;
  }

  announce(mesh: Mesh, lobby: Lobby, contest: Contest | undefined): void {
    const { agenda } = lobby;
    if (!agenda) return;
    const view = viewOf(mesh, lobby, agenda, contest);
    const [needed] = coursesOf(agenda);
    const { digest } = needed, isHeld = this.shelf.has(needed);
    if (isHeld && digest !== this.#given) {
      this.tell({ kind: "course", digest, course: this.shelf.files(needed) });
    }
    this.#given = isHeld ? digest : undefined;
    const heat = agenda.programme && isHeld ? heatOf(mesh, agenda, view) : undefined;
    if (view.isHost) mesh.advertise(advertOf(view));
    this.#publish({ kind: "view", view, digest, heat });
  }

  announceRejoining(): void {
    if (!this.#latest) return;
    this.#publish({ ...this.#latest, view: { ...this.#latest.view, isRejoining: true } });
  }

  #publish(news: ViewNews): void {
    const json = JSON.stringify(news);
    if (json === this.#latestJson) return;
    this.#latestJson = json;
    this.tell(this.#latest = news);
  }
}

function viewOf(mesh: Mesh, lobby: Lobby, agenda: Agenda, contest?: Contest): LobbyView {
  const { attendees } = lobby, { stage, programme, heat, quorum } = agenda;
  const players = playersOf(agenda, attendees);
  const entered = programme?.entrants.map(({ players }) => players) ?? players;
  const presences = contest?.presences;
  return {
    stage,
    isHost: mesh.roster.host === mesh.self,
    machines: attendees.map(({ id, entry }, index) => {
      const link = id === mesh.self ? undefined : mesh.link(id);
      return {
        id,
        isHost: id === mesh.roster.host,
        isLocal: !link,
        pingMs: Math.round(link?.roundTripMs ?? 0),
        isRelayed: link?.isRelayed ?? false,
        players: players[index],
        courseShare: entry?.share ?? 0,
        isLoaded: stage !== "lobby" && entry?.loaded === heat,
      };
    }),
    choices: choicesOf(agenda, entered.flat().length),
    courseTitle: coursesOf(agenda)[0].title,
    courseKind: coursesOf(agenda)[0].kind,
    obstacle: obstacleTo(agenda, attendees),
    quorum,
    results: programme?.results ?? [],
    crews: crewsOf(agenda).map(({ owner, seats }, index) => ({
      names: entered[index].map(({ name }) => name),
      seats,
      presence: attendees.some(({ identity }) => identity === owner)
        ? presences?.[index] ?? "away"
        : "gone",
    })),
    isCatchingUp: contest?.session.hasCaughtUp === false,
    isRejoining: false,
  };
}

function heatOf(mesh: Mesh, agenda: Agenda, { machines }: LobbyView): HeatNotice {
  const { courses, index } = agenda.programme!, crews = crewsOf(agenda);
  const self = mesh.roster.members.find(({ id }) => id === mesh.self)!.identity;
  const players = machines.find(({ isLocal }) => isLocal)!.players.length;
  return {
    heat: agenda.heat,
    setup: setupOf(agenda),
    digest: courses[index].digest,
    crews,
    self,
    seats: crews.find(({ owner }) => owner === self)?.seats.slice(0, players) ?? [],
    index,
    count: courses.length,
    isCup: agenda.choices.mode === "cup",
  };
}
