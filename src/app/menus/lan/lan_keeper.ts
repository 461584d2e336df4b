import type { Report } from "../../../match/mod.ts";
import type { RecordsView } from "../../../ui/mod.ts";
import type { Billing } from "../../heat_view.ts";
import { Keeper } from "../../keeper.ts";

/** On the LAN a bot also drives while the machine is out of the game, which only the match knows. */
export class LanKeeper extends Keeper {
  override keep(
    billing: Billing,
    report: Report,
    hasStarted: boolean,
  ): Promise<RecordsView | undefined> {
    const seats = billing.seats.filter((seat) => !report.helpedSeats.includes(seat));
    return super.keep({ ...billing, seats }, report, hasStarted);
  }
}
