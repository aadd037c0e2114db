import { type Command, option, toggle } from "./command.js";

const server = (): typeof import("../lsp/server.js") => require("./lsp.cjs");

export const LSP: Command = {
  summary: "Serve records and the configuration to an editor, by the Language Server Protocol",
  positionals: [],
  fields: [],
  switches: [
    toggle("stdio", "Speak on stdin and stdout, which is the only way"),
    option("clientProcessId", "pid", "Exit when this process does"),
  ],
  examples: ["lsp --stdio", "lsp"],
  async run(_, { runtime: { resolver, packageDir } }) {
    server().serve(resolver.handoff, packageDir);
    return null;
  },
};
