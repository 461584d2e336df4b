import { ITEM_NAMES, type ItemName } from "../../game/mod.ts";
import type { Choices } from "../../match/mod.ts";
import { RowList, toggle } from "../../ui/mod.ts";
import type { App } from "../app.ts";
import { MenuScreen } from "./menu_screen.ts";

const WORDS: Record<ItemName, [label: string, help: string]> = {
  "rocket": ["Rocket", "Skims along in a straight line."],
  "homing-rocket": ["Homing rocket", "Follows the course to the racer ahead."],
  "triple-rockets": ["Triple rockets", "Three rockets, one for each press."],
  "leader-rocket": ["Leader rocket", "Flies over the field and dives on the leader."],
  "mine": ["Mine", "Waits where it is dropped."],
  "magnetic-mine": ["Magnetic mine", "Creeps towards anyone who comes near."],
  "fake-crate": ["Fake crate", "A mine that looks like a crate."],
  "shield": ["Shield", "Takes one attack for you."],
  "jump": ["Jump", "Everything passes underneath, and there is time for a trick."],
  "boost": ["Boost", "A burst of speed."],
  "whirlpool": ["Whirlpool", "Drags a racer in and spins them round."],
  "rogue-wave": ["Rogue wave", "Rolls down the course and tosses all it meets."],
};

export class PowerUpsMenu extends MenuScreen {
  protected readonly title = "Power-ups";
  protected readonly body = new RowList(() =>
    ITEM_NAMES.map((name) => {
      const { choices } = this, [label, help] = WORDS[name];
      const set = (isOn: boolean) =>
        choices.items = ITEM_NAMES.filter((each) =>
          each === name ? isOn : choices.items.includes(each)
        );
      return toggle(label, choices.items.includes(name), set, { emblem: name, help });
    })
  );

  constructor(app: App, private readonly choices: Choices) {
    super(app);
  }
}
