// The first level teaches one thing at a time, from west to east: wait for a guard's back, crouch
// behind low cover, go through a building, and draw a sentry from his post.

import { building, patrol, type Plan, put, row, sentry, wall } from "./plan.ts";

// deno-fmt-ignore
export const FISH_QUAY: Plan = {
  name: "fish-quay",
  title: "Fish Quay",
  weather: "clear",
  medals: { gold: 36, silver: 50, bronze: 80 },
  chart: `
    ##########################
    ##########################
    #######====##====#########
    #######====##====###===###
    #############====###===###
    #######~~~~##====#########
    #######~~~~###############
    ~-~~~-~~~~~~########~~###~
    ---~~-~~-~~~-~~~~~~-~~###~
    ~~~~~--------~~~~~~-~~###~
    ~~~~~~~~~~-~~~~~~~~---####
    ~~~~~~~~~~~~~~~~~~~~~~####
    ~~~~~~~~~~~~~~~~~~~~~~####`,
  start: { at: [5.6, 33.5], heading: 0 },
  chest: { at: [97, 47.5], heading: 180 },
  coins: [
    [6, 29], [3, 11], [20.5, 10], [36, 8.9], [36, 18.2], [34, 33.4], [42, 42.6], [60, 10], [66.5, 21],
    [60, 29.8], [84, 10.5], [101.5, 17], [78, 42], [101.5, 49.5],
  ],
  pickups: [
    { at: [47, 12], item: "smoke" },
    { at: [74, 24], item: "pebble" },
    { at: [90.2, 25.6], item: "pebble" },
  ],
  guards: [
    patrol(2, [[7, 17], [20, 17]], 8),
    sentry([36, 10.4], [[180, 1]], 11),
    patrol(2, [[27, 38], [46, 38]], 7),
    patrol(1.5, [[55, 12], [65, 12], [65, 20], [55, 20]], 7),
    patrol(2, [[52, 27.5], [69, 27.5]], 8),
    patrol(1, [[78, 13], [95, 13], [95, 21], [78, 21]], 8),
    sentry([94, 33], [[0, 5], [90, 3]], 8),
    patrol(2, [[91, 45, 90], [101, 43, 225]], 7),
  ],
  scenery: [
    put("warehouse", [6, 4, 180], [34, 4, 180], [46, 4, 180], [74, 4, 180], [98, 4, 180]),
    put("cottage", [16, 5, 180], [24, 5, 180], [56, 4.6, 180], [64, 4.6, 180], [84, 5, 180]),
    put("net-shed", [90, 6, 180]),
    put("trawler", [16, 35, 4], [62, 35.2, 90], [83.6, 33.6, 178]),
    put("dinghy", [6, 37.8, 85], [30, 24, 80], [40, 23.5, 110], [84, 47, 60], [42, 31, 95]),
    put("sailboat", [70, 45, 30], [24, 47, 290], [-3, 22, 5]),

    // The landing, where tall stacks throw the first shadows.
    put("cargo-stack", [9, 21], [11, 21], [16, 21.4, 8], [13, 13], [2.4, 15, 90]),
    put("casks", [18.2, 12.6], [2.4, 24]),
    put("dock-crane", [14, 25.6, 340]),
    put("rope-coil", [10, 34], [9.5, 25.5], [50, 33]),
    put("cask", [1.4, 33.4]),
    wall([24, 8], [24, 14]), wall([24, 18], [24, 26]),

    // The market, whose sentry never looks away.
    row("fish-boxes", [28, 16.4], [44, 16.4], 2),
    put("handcart", [27.5, 10.4, 20], [45.5, 22.5, 100]),
    put("net-pile", [26.2, 24.5], [43.5, 9.6]),
    put("cargo-crate", [50.5, 9.2], [50.6, 10.5, 12]),

    // The smokehouse, and the lane in front of it.
    building([52, 8, 68, 24], [[52, 18], [68, 14], [62, 24]]),
    row("cargo-stack", [57, 16], [63, 16], 2),
    put("casks", [53.4, 9.4], [66.6, 9.4], [53.4, 22.6]),
    put("rope-coil", [63.5, 9.4], [66.6, 18]),
    put("fish-boxes", [56, 23.1], [55.6, 8.9], [57.7, 8.9]),
    put("upturned-boat", [56, 30], [65, 30]),
    put("cargo-stack", [58.6, 25.3], [66, 25.3]),

    // The net yard, and the mole with the chest at its end.
    put("net-shed", [83, 17, 180]),
    put("cargo-stack", [90, 16], [90, 18], [73, 19.5, 5], [99.5, 19.5], [99.5, 14.5]),
    put("net-pile", [73, 10.2], [81.5, 25], [87, 9.8]),
    put("upturned-boat", [85.5, 25.4, 4]),
    wall([88.6, 28], [92.6, 28]), wall([95.4, 28], [99.4, 28]),
    put("cargo", [90.6, 35.5], [97.4, 38], [94, 49.6, 90]),
    put("cargo-stack", [93, 39.5]),
    put("dock-crane", [90.5, 49.5, 50]),

    put("bollard", [10, 26.6], [18, 26.6], [53.5, 30.6], [70, 30.6], [74, 30.6], [102.6, 46]),
    put("harbour-lamp", [3, 26.5], [47.2, 26.5], [102.5, 26.5], [99.5, 50.6]),
    put("puddle", [12, 16], [30, 13, 70], [47, 17, 120], [74, 15, 20], [88, 22, 200], [95, 36]),
  ],
};
