import { ok } from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

Deno.test("the assets fit in 20 MB", () => {
  const entries = readdirSync(new URL("../../assets", import.meta.url), {
    recursive: true,
    withFileTypes: true,
  });
  const bytes = entries.filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
  ok(bytes > 0 && bytes <= 20_000_000, `they take ${bytes} bytes`);
});
