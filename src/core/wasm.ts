import { readPackageFile } from "./paths.ts";

/** Node's types leave WebAssembly to the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** Compiles a file of `dist`. */
export const compile = (name: string): object => new WebAssembly.Module(readPackageFile("dist", name));

export const instantiate = <Exports>(name: string): Exports =>
  new WebAssembly.Instance(compile(name)).exports as Exports;
