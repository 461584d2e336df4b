// The house rules, each shown what it must refuse and what it must let through.

import { deepEqual, match, ok } from "node:assert/strict";
import * as glMatrix from "gl-matrix";
import plugin from "../../tools/lint/mod.ts";
import { ROOT } from "../support/mod.ts";

const lint = (file, source) => Deno.lint.runPlugin(plugin, ROOT + file, source);

function refuses(rule, file, ...sources) {
  for (const source of sources) {
    const rules = new Set(lint(file, source).map(({ id }) => id));
    deepEqual([...rules], [`spindrift/${rule}`], `${file}: ${source}`);
  }
}

function allows(file, ...sources) {
  for (const source of sources) deepEqual(lint(file, source), [], `${file}: ${source}`);
}

Deno.test("each part imports exactly the parts below it in the layout", () => {
  const layout = {
    cli: "app ui render audio input window match net course game scene",
    app: "ui render audio input window match net course game scene",
    ui: "scene",
    render: "scene course",
    audio: "scene window",
    input: "scene window",
    window: "",
    match: "scene game course net",
    net: "",
    course: "scene game",
    game: "scene",
    scene: "",
  };
  for (const [from, allowed] of Object.entries(layout)) {
    for (const to of Object.keys(layout)) {
      const args = [`src/${from}/a.ts`, `import "../${to}/mod.ts";`];
      if (to === from || allowed.split(" ").includes(to)) allows(...args);
      else refuses("layers", ...args);
    }
  }
  match(lint("src/ui/a.ts", `import "../game/mod.ts";`)[0].message, /not import game.*: scene$/);
});

Deno.test("every way of importing must go through mod.ts", () => {
  const ways = (path) => [
    `import { a } from "${path}";`,
    `import type { A } from "${path}";`,
    `export { a } from "${path}";`,
    `export * from "${path}";`,
    `await import("${path}");`,
    `await import(\`${path}\`);`,
    `type A = import("${path}").A;`,
  ];
  const file = "src/game/boats/a.ts";
  allows(file, ...ways("../../scene/mod.ts"), ...ways("../waves.ts"), ...ways("gl-matrix"));
  refuses("layers", file, ...ways("../../scene/sea.ts"), ...ways("../../scene/inner/mod.ts"));
});

Deno.test("an import whose folder cannot be told is refused", () => {
  allows("src/cli/a.ts", "await import(`./${name}.ts`);");
  refuses(
    "layers",
    "src/cli/a.ts",
    "await import(name);",
    "await import(`${folder}/a.ts`);",
    "await import(`../${folder}/mod.ts`);",
    `import "/src/game/mod.ts";`,
  );
});

Deno.test("main.ts, tools and tests have their own reach", () => {
  allows("main.ts", `import "./src/cli/play.ts";`, `import "./src/app/mod.ts";`);
  refuses("layers", "main.ts", `import "./src/app/loop.ts";`, `import "./tests/support/mod.ts";`);
  allows("tools/models/a.ts", `import "../../src/scene/mod.ts";`, `import "../font/bake.ts";`);
  refuses("layers", "tools/models/a.ts", `import "../../src/render/mod.ts";`);
  allows("tests/game/a_test.ts", `import "../../src/game/waves.ts";`, "await import(name);");
});

Deno.test("inexact operators and Math functions are refused in the game and in courses", () => {
  const functions = "sin cos tan asin acos atan atan2 exp log log2 pow hypot tanh cbrt random";
  const inexact = [
    ...functions.split(" ").map((name) => `Math.${name}(x);`),
    "x ** 2;",
    "x **= 2;",
    `Math["sin"](x);`,
    "Math[name](x);",
    "const { sin } = Math;",
    "xs.map(Math.sin);",
  ];
  for (const file of ["src/game/a.ts", "src/course/inner/a.ts"]) {
    refuses("exact-arithmetic", file, ...inexact);
    allows(file, "Math.sqrt(x * x) + Math.imul(a, b) * Math.PI / Math.SQRT1_2;", "exact.sin(x);");
  }
  allows("src/render/a.ts", ...inexact);
});

Deno.test("gl-matrix's inexact functions are refused under any name", () => {
  refuses(
    "exact-arithmetic",
    "src/game/a.ts",
    ...["rotationTo", "pow", "sqlerp"].map((name) =>
      `import { quat } from "gl-matrix"; quat.${name}();`
    ),
    `import { quat as q } from "gl-matrix"; q.slerp();`,
    `import * as gl from "gl-matrix"; gl.vec3.angle();`,
    `import { quat } from "gl-matrix"; const { rotateX: turn } = quat;`,
    `import { quat } from "gl-matrix"; const q = quat; q.rotateX();`,
    `import { slerp } from "gl-matrix/quat";`,
  );
  allows(
    "src/game/a.ts",
    `import { mat4, vec3 } from "gl-matrix";
     mat4.fromRotationTranslation(); vec3.transformQuat(); boat.angle; state.random();`,
  );
});

Deno.test("whatever in gl-matrix's source uses inexact Math is refused", () => {
  const inexact = /Math\.(a?(sin|cos|tan)|exp|log|pow|hypot|cbrt)|RANDOM/;
  const calls = Object.entries(glMatrix).flatMap(([module, members]) =>
    Object.entries(members)
      .filter(([, member]) => inexact.test(String(member)))
      .map(([name]) => `import { ${module} } from "gl-matrix"; ${module}.${name}();`)
  );
  ok(calls.length > 30);
  refuses("exact-arithmetic", "src/game/a.ts", ...calls);
});

Deno.test("the game may not reach the clock, the machine or timers", () => {
  const outside = [
    "Date.now();",
    "new Date();",
    "performance.now();",
    "Deno.readFileSync(path);",
    "setTimeout(step);",
    "setInterval(step);",
    "globalThis.Date;",
    "use({ performance });",
    `import "node:fs";`,
  ];
  refuses("sealed-simulation", "src/game/a.ts", ...outside);
  allows("src/course/a.ts", ...outside);
  allows(
    "src/game/a.ts",
    "boat.performance;",
    "use({ performance: 1 });",
    "interface Boat { performance: number }",
  );
});
