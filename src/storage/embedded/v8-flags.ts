import { setFlagsFromString } from "node:v8";
import { compile } from "../../core/wasm.ts";

/**
 * V8 13 (Node 24) may free the code of a WebAssembly import twice, which aborts the process. It takes an instance that
 * has been dropped and another that uses the same import, as when PGlite creates a database. With V8's collector of
 * WebAssembly code off, for the whole process, such code is never freed. https://github.com/nodejs/node/issues/64500
 */
export function avoidWasmDoubleFree(): void {
  if (process.versions.v8.startsWith("13.")) setFlagsFromString("--no-wasm-code-gc");
}

const SMALL_MEMORY = [
  // Optimising PostgreSQL's largest functions takes up to 500 MiB, and more time than it saves.
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  // A young generation would grow to over 100 MiB on Node 24. The main thread's stays as it is, and later ones get 4 MiB.
  "--semi-space-growth-factor=1",
  "--min-semi-space-size=4",
  "--max-semi-space-size=4",
  // On a machine with much memory, the old generation may grow fourfold between collections.
  "--heap-growing-percent=50",
];

const optimised: object[] = [];

/**
 * Our own WebAssembly is small, and sees every byte of an upload, so it is optimised before the flags above forbid that.
 * For as long as a module lives, V8 gives its code to each thread that compiles the same bytes.
 */
function compileOptimised(): object[] {
  const flags = ["liftoff", "wasm-lazy-compilation"];
  for (const flag of flags) setFlagsFromString(`--no-${flag}`);
  const modules = ["sift.wasm", "skim.wasm"].map(compile);
  for (const flag of flags) setFlagsFromString(`--${flag}`);
  return modules;
}

/** For the whole process, since V8 has none of these for one thread. */
export function keepMemorySmall(): void {
  if (optimised.length === 0) optimised.push(...compileOptimised());
  for (const flag of SMALL_MEMORY) setFlagsFromString(flag);
}
