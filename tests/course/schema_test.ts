import { deepEqual, equal, ok } from "node:assert/strict";
import { courseSchemaText, SCHEMA_FILE } from "../../tools/schema/json_schema.ts";
import { KIT_PAGE, kitPageText } from "../../tools/schema/kit_page.ts";

const REMEDY = "is out of date: run `deno run -A tools/schema/main.ts`";

Deno.test("the published schema and the kit's page are current", () => {
  ok(Deno.readTextFileSync(SCHEMA_FILE) === courseSchemaText(), `The schema ${REMEDY}`);
  ok(Deno.readTextFileSync(KIT_PAGE) === kitPageText(), `docs/kit.md ${REMEDY}`);
});

Deno.test("the schema describes what is written, not what the loader makes of it", () => {
  const { required, properties, additionalProperties } = JSON.parse(courseSchemaText());
  deepEqual([required, additionalProperties], [["version", "title", "terrain"], false]);
  equal(properties.look.properties.sand.type, "string");
  const stop = properties.heist.properties.guards.items.properties.path.items;
  deepEqual(stop.anyOf.map(({ type }) => type), ["array", "object"]);
});
