import { Hud } from "../../src/ui/mod.ts";
import { makeEvent, makeHeist, makeView } from "./fixtures.ts";
import { font, look } from "./reading.ts";
import { assertSays, assertSilent, map } from "./staging.ts";

Deno.test("a catch tells the thief how to watch, and the partner how to free them", () => {
  const scene = makeHeist(2), hud = new Hud(font, map, "Fish Quay", "heist");
  const see = (seat, watched = seat) =>
    look(hud, makeView(scene, { seat, watched, players: [0, 1] }));
  scene.heist.thieves[0].isHeld = true;
  hud.notice([makeEvent("caught", scene.seconds - 1, 0)]);
  assertSays(see(0), "A partner can free you", "Watch a partner");
  assertSays(see(1), "PARTNER CAUGHT", "Stand beside them");
  assertSays(see(0, 1), "WATCHING Marina");
  assertSilent(see(0, 1), "PARTNER CAUGHT");
  scene.heist.thieves[1].isHeld = true;
  assertSilent(see(0), "A partner can free you", "Watch a partner");
});
