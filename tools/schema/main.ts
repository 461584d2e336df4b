// Writes assets/course.schema.json and docs/kit.md. Run it when the format or the kit changes.

import { courseSchemaText, SCHEMA_FILE } from "./json_schema.ts";
import { KIT_PAGE, kitPageText } from "./kit_page.ts";

Deno.writeTextFileSync(SCHEMA_FILE, courseSchemaText());
Deno.writeTextFileSync(KIT_PAGE, kitPageText());
