import { resolve } from "node:path";
import { type Command, option, toggle } from "./command.js";
import { UsageError } from "./flags.js";

const viewer = (): typeof import("../viewer/host/view.js") => require("./view.cjs");

export const VIEW: Command = {
  summary: "Show the records in a browser, live, where a person can decide their gates",
  positionals: ["[<id or path>]"],
  fields: [],
  switches: [
    option("port", "n", "Listen on this port of 127.0.0.1 (default: any free one)"),
    option("out", "file", "Write a read-only HTML file instead; with an id, of that record alone"),
    toggle("blank", "With --out: write the page that takes dropped or pasted records"),
  ],
  examples: [
    "view",
    "view PAY-1 --port 4100",
    "view PAY-1 --out PAY-1.html",
    "view --blank --out viewer.html",
  ],
  async run(_, { positionals: [target], given, runtime }) {
    const viewing = { ...runtime, target };
    const out = given.get("out")?.[0];
    const port = given.get("port")?.[0];
    if (given.has("blank") && (out === undefined || target !== undefined))
      throw new UsageError("--blank needs --out, and takes no record");
    if (out === undefined) {
      if (!/^\d+$/.test(port ?? "0") || Number(port) > 65_535)
        throw new UsageError("--port is a number up to 65535");
      return viewer().serve(viewing, Number(port ?? 0));
    }
    if (port !== undefined) throw new UsageError("give --port or --out, not both");
    // The extension is required so that a mistyped path cannot overwrite a record.
    if (!/\.html?$/i.test(out)) throw new UsageError("--out names a file that ends in .html");
    const file = resolve(runtime.resolver.dir, out);
    return given.has("blank") ? viewer().exportBlank(file, viewing) : viewer().exportTo(file, viewing);
  },
};
