// Every model, by the name of its file.

import { WILDS_MODELS } from "./catalogue_wilds.ts";
import { COUNTRY_MODELS } from "./country/mod.ts";
import { MARKET_MODELS } from "./market/mod.ts";
import { HARBOUR_MODELS } from "./harbour/mod.ts";
import { CAR_MODELS } from "./cars/mod.ts";
import { buoyLeft, buoyRight, marker } from "./floating/buoys.ts";
import { dinghy, gondola, sailboat, trawler } from "./floating/moored.ts";
import { signFaster, signGo, signTurn, signWow } from "./floating/signs.ts";
import { barrel, beachBall, duck } from "./floating/toys.ts";
import { booster, shield, spring } from "./items/aids.ts";
import { crate, fakeCrate } from "./items/crates.ts";
import { magneticMine, mine, seaMine } from "./items/mines.ts";
import { homingRocket, leaderRocket, rocket, tripleRocket } from "./items/rockets.ts";
import { waveCrest, whirlpool } from "./items/waters.ts";
import { type Model, repeat } from "./kit/mod.ts";
import { flagpole, lanternBuoy, spectators, torch } from "./land/festival.ts";
import { hut, hutRound, stiltHut } from "./land/huts.ts";
import { bush, jungleTree } from "./land/jungle.ts";
import { lighthouse } from "./land/lighthouse.ts";
import { palmLeaning, palmTall, palmUpright } from "./land/palms.ts";
import { parasol } from "./land/parasol.ts";
import { basaltArch, basaltStack, skerry } from "./offshore/basalt.ts";
import { fishingHut } from "./offshore/fishing_hut.ts";
import { container, freighterBow, freighterStern } from "./offshore/freighter.ts";
import { oilRig } from "./offshore/oil_rig.ts";
import { rockLight } from "./offshore/rock_light.ts";
import { podium } from "./prizes/podium.ts";
import { trophy } from "./prizes/trophy.ts";
import { barracuda } from "./racers/barracuda.ts";
import { motor } from "./racers/motor.ts";
import { raceNumber } from "./racers/numbers.ts";
import { pilot } from "./racers/pilot.ts";
import { skipjack } from "./racers/skipjack.ts";
import { walrus } from "./racers/walrus.ts";
import { wasp } from "./racers/wasp.ts";
import { rockArch, rockStack } from "./sea/cliffs.ts";
import { gull } from "./sea/gull.ts";
import { pier } from "./sea/pier.ts";
import { ramp } from "./sea/ramp.ts";
import { rock } from "./sea/rocks.ts";
import { startArch } from "./sea/start_arch.ts";
import { wreck } from "./sea/wreck.ts";
import { bridge, festoon } from "./town/bridges.ts";
import { bellTower, church } from "./town/church.ts";
import { terraceAzure, terraceOchre, terraceRose } from "./town/houses.ts";
import { quay, quayCorner, quayCrowd, weir } from "./town/quays.ts";
import { beacon, crane, cypress, market } from "./town/waterfront.ts";

const RACE_NUMBERS = 24;

export const catalogue: ReadonlyMap<string, Model> = new Map([
  ["skipjack", skipjack],
  ["wasp", wasp],
  ["barracuda", barracuda],
  ["walrus", walrus],
  ["motor", motor],
  ["pilot", pilot],
  ...repeat(RACE_NUMBERS, (index) => [`number-${index + 1}`, raceNumber(index + 1)] as const),

  ["palm", palmUpright],
  ["palm-leaning", palmLeaning],
  ["palm-tall", palmTall],
  ["bush", bush],
  ["jungle-tree", jungleTree],
  ["hut", hut],
  ["hut-round", hutRound],
  ["parasol", parasol],
  ["lighthouse", lighthouse],

  ["rock", rock],
  ["rock-stack", rockStack],
  ["rock-arch", rockArch],
  ["pier", pier],
  ["stilt-hut", stiltHut],
  ["ramp", ramp],
  ["start-arch", startArch],
  ["wreck", wreck],
  ["gull", gull],

  ["buoy-left", buoyLeft],
  ["buoy-right", buoyRight],
  ["marker", marker],
  ["barrel", barrel],
  ["beach-ball", beachBall],
  ["duck", duck],
  ["dinghy", dinghy],
  ["sailboat", sailboat],
  ["sign-go", signGo],
  ["sign-wow", signWow],
  ["sign-faster", signFaster],
  ["sign-turn", signTurn],

  ["spectators", spectators],
  ["flagpole", flagpole],
  ["torch", torch],
  ["lantern-buoy", lanternBuoy],
  ["gondola", gondola],
  ["trawler", trawler],

  ["terrace-ochre", terraceOchre],
  ["terrace-rose", terraceRose],
  ["terrace-azure", terraceAzure],
  ["quay", quay],
  ["quay-corner", quayCorner],
  ["quay-crowd", quayCrowd],
  ["weir", weir],
  ["bridge", bridge],
  ["festoon", festoon],
  ["church", church],
  ["bell-tower", bellTower],
  ["market", market],
  ["cypress", cypress],
  ["crane", crane],
  ["beacon", beacon],

  ["basalt-stack", basaltStack],
  ["basalt-arch", basaltArch],
  ["skerry", skerry],
  ["rock-light", rockLight],
  ["oil-rig", oilRig],
  ["freighter-bow", freighterBow],
  ["freighter-stern", freighterStern],
  ["container", container],
  ["fishing-hut", fishingHut],

  ...WILDS_MODELS,
  ...CAR_MODELS,
  ...HARBOUR_MODELS,
  ...MARKET_MODELS,
  ...COUNTRY_MODELS,

  ["crate", crate],
  ["fake-crate", fakeCrate],
  ["rocket", rocket],
  ["homing-rocket", homingRocket],
  ["triple-rocket", tripleRocket],
  ["leader-rocket", leaderRocket],
  ["mine", mine],
  ["magnetic-mine", magneticMine],
  ["sea-mine", seaMine],
  ["shield", shield],
  ["spring", spring],
  ["booster", booster],
  ["whirlpool", whirlpool],
  ["wave-crest", waveCrest],
  ["podium", podium],
  ["trophy", trophy],
]);
