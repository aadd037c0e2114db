// wasm-bindgen's output, which the build supplies. Declared here so that `tsc` needs no Rust.
declare module "#glue" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function toon(answer: unknown): string;
  export function __wbg_reset_state(): void;
}

declare module "#embedded" {}
