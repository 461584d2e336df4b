// The tests of the folders that TOGETHER names, as one module. Deno gives each test file an isolate
// of its own, in which the game is loaded, and its code optimised, all over again.

import { filesIn } from "../tools/package/game.ts";

for (const folder of Deno.env.get("TOGETHER")!.split(",")) {
  for (const file of filesIn(folder).filter((file) => file.endsWith("_test.ts"))) {
    await import(`../${folder}/${file}`);
  }
}
