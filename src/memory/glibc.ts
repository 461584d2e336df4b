const GLIBC = {
  mallopt: { parameters: ["i32", "i32"], result: "i32" },
  execv: { parameters: ["buffer", "buffer"], result: "i32" },
  malloc_trim: { parameters: ["usize"], result: "i32" },
} as const;

/** Does nothing except on Linux. */
export function withGlibc(
  use: (glibc: Deno.DynamicLibrary<typeof GLIBC>["symbols"]) => void,
): void {
  if (Deno.build.os !== "linux") return;
  const library = Deno.dlopen("libc.so.6", GLIBC);
  use(library.symbols);
  library.close();
}
