// The build supplies wasm-bindgen's output. It is declared here so that `tsc` needs no Rust.
declare module "#glue" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function toon(answer: unknown): string;
  export function __wbg_reset_state(): void;
}

declare module "#embedded" {}
