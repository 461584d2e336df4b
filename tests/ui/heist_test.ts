import { Hud } from "../../src/ui/mod.ts";
import { makeEvent, makeExtras, makeHeist, makeLegend, makeView } from "./fixtures.ts";
import { font, look } from "./reading.ts";
import { assertSays, assertSilent, map } from "./staging.ts";

Deno.test("a catch tells the thief how to watch, and the partner how to free them", () => {
  const scene = makeHeist(2), hud = new Hud(font, map, "Fish Quay", "heist");
  const see = (seat, watched = seat) =>
    look(hud, makeView(scene, { seat, watched, players: [0, 1] }));
  scene.heist.thieves[0].isHeld = true;
  hud.notice([makeEvent("caught", scene.seconds - 1, 0)]);
  assertSays(see(0), "A partner can free you", "Watch a partner");
  assertSays(see(1), "PARTNER CAUGHT", "Stand by them");
  assertSays(see(0, 1), "WATCHING Marina");
  assertSilent(see(0, 1), "PARTNER CAUGHT");
  scene.heist.thieves[1].isHeld = true;
  assertSilent(see(0), "A partner can free you", "Watch a partner");
});

Deno.test("a narrow view teaches every pace in turn, and has room for the debug panel", () => {
  const scene = { ...makeHeist(2), raceSeconds: 8 }, hud = new Hud(font, map, "", "heist");
  const legend = makeLegend("keyboard", { sneak: "Space", run: "Shift" });
  const viewport = { x: 0, y: 0, width: 320, height: 360 };
  const at = (seconds) =>
    look(hud, makeView({ ...scene, seconds }, { legend, viewport, player: 1 }));
  assertSays(at(8.5), "Space Sneak");
  assertSays(at(10.5), "Shift Run");
  const small = { viewport: { ...viewport, width: 640 }, debug: makeExtras(scene).debug };
  assertSays(look(hud, makeView(scene, small)), "Draw calls");
});
