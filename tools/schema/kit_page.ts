// docs/kit.md, which lists the kit by how each prop rests.

import { KIT, type PropKind } from "../../src/course/mod.ts";

export const KIT_PAGE = new URL("../../docs/kit.md", import.meta.url);

const LINE_WIDTH = 100;

const HEADINGS: Record<PropKind["rests"], string> = {
  land: "On the ground",
  either: "On the ground or at sea level, whichever is higher",
  sea: "At sea level",
  afloat: "Afloat",
  aloft: "Circling overhead",
};

/** A prop goes under the first that it fits. */
const HABITS: [label: string, fits: (kind: PropKind) => unknown][] = [
  ["Rising along its heading", ({ colliders }) => colliders?.some((it) => "rise" in it && it.rise)],
  ["Solid", ({ colliders }) => colliders],
  ["Knocked flying", ({ isLoose }) => isLoose],
  ["Not solid", () => true],
];

const INTRODUCTION = `# The kit

The names that a course's [scenery](courses.md#scenery) can use, by how each prop rests. Of an arch
or a bridge, only the legs and the deck are solid. \`tools/schema/main.ts\` writes this page.
`;

export function kitPageText(): string {
  const sections = Object.entries(HEADINGS).map(([rests, heading]) => {
    const props = Object.entries(KIT).filter(([, kind]) => kind.rests === rests).sort();
    const groups = Map.groupBy(props, ([, kind]) => HABITS.find(([, fits]) => fits(kind)));
    const items = HABITS.filter((habit) => groups.has(habit)).map((habit) => {
      const names = groups.get(habit)!.map(([name]) => `\`${name}\``);
      return wrap(`- **${habit[0]}:** ${names.join(", ")}`);
    });
    return `## ${heading}\n\n${items.join("")}`;
  });
  return [INTRODUCTION, ...sections].join("\n");
}

/** As `deno fmt` does. */
function wrap(item: string): string {
  const [first, ...words] = item.split(" "), lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (longer.length > LINE_WIDTH) lines.push(`  ${word}`);
    else lines[lines.length - 1] = longer;
  }
  return `${lines.join("\n")}\n`;
}
