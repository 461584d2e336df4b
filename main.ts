import { restartLean } from "./src/memory/mod.ts";

const OPENS_WINDOW = /^(menus|play|bench|replay|host|join|--(?!help$|version$).*)$/i;

// Before anything else is loaded, since it would have to be loaded again.
if (OPENS_WINDOW.test(Deno.args[0] ?? "menus")) restartLean();

const { runCommandLine } = await import("./src/cli/mod.ts");
await runCommandLine(Deno.args);
