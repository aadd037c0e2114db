import { failure } from "../../../lib/failure.js";
import type { BootData } from "../../protocol.js";
import type { ExportedSource } from "./source.js";

export function exportedSource({
  overview,
  records,
  ...boot
}: Extract<BootData, { way: "exported" }>): ExportedSource {
  return {
    ...boot,
    digest: async () => boot.time,
    overview: async () => overview,
    record: async (path) =>
      records.find((view) => view.path === path) ?? failure("not-found", `${path} is not in this file`),
  };
}
