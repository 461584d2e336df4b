// Writes assets/course.schema.json. Run it when the format or the kit changes.

import { courseSchemaText, SCHEMA_FILE } from "./json_schema.ts";

Deno.writeTextFileSync(SCHEMA_FILE, courseSchemaText());
