// Gives each seat its vehicle.

import { Chassis } from "../car/chassis.ts";
import { NO_ASSISTS, type Seat } from "../setup.ts";
import type { Layout, State } from "../state.ts";
import type { Craft } from "./craft.ts";
import { Hull } from "./hull.ts";
import { KINDS } from "./kinds.ts";
import { VEHICLES } from "./specs.ts";
import { Stunt } from "./stunts.ts";
import { Vehicle } from "./vehicle.ts";

type Seats = readonly Pick<Seat, "vehicle" | "assists">[];

/** The components that `makeFleet` needs. */
export function fleetLayout(seats: Seats): Layout {
  const hasWheels = seats.some(({ vehicle }) => VEHICLES[vehicle].wheels);
  return [[Vehicle, seats.length], [Stunt, seats.length], [Chassis, hasWheels ? seats.length : 0]];
}

export function makeFleet(seats: Seats, state: State): Craft[] {
  return seats.map(({ vehicle: name, assists = NO_ASSISTS }, seat) => {
    const spec = VEHICLES[name], { kind, wheels } = spec;
    return {
      seat,
      name,
      kind: KINDS[kind],
      assists,
      spec,
      hull: new Hull(spec, KINDS[kind].form, wheels?.heightMetres),
      vehicle: state.all(Vehicle)[seat],
      stunt: state.all(Stunt)[seat],
      car: wheels && { spec: wheels, chassis: state.all(Chassis)[seat] },
    };
  });
}
