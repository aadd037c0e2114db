import { failure } from "../../../lib/failure.js";
import type { Boot } from "../../protocol.js";
import type { ExportedShelf } from "./shelf.js";

export function exportedShelf({
  overview,
  records,
  ...boot
}: Extract<Boot, { way: "exported" }>): ExportedShelf {
  return {
    ...boot,
    pulse: async () => boot.time,
    overview: async () => overview,
    record: async (path) =>
      records.find((view) => view.path === path) ?? failure("not-found", `${path} is not in this file`),
  };
}
