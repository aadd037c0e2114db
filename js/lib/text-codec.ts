// The build puts these in place of the globals, which Jest's jsdom environment hides.

type Codecs = Pick<typeof globalThis, "TextDecoder" | "TextEncoder">;

const runtime = globalThis as { process?: { getBuiltinModule?(name: "util"): Codecs } } & Partial<Codecs>;

export const { TextDecoder, TextEncoder } = runtime.TextDecoder
  ? runtime
  : (runtime.process?.getBuiltinModule?.("util") ?? runtime);
