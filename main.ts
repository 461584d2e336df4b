import { runCommandLine } from "./src/cli/mod.ts";

await runCommandLine(Deno.args);
