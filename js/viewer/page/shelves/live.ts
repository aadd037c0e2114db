import { isFailure } from "../../../lib/failure.js";
import type { Handoff } from "../../../lib/handoff.js";
import { replaying } from "../../facts.js";
import { gather } from "../../gather.js";
import type { DeskReplies, DeskRequest, Place } from "../../protocol.js";
import type { LiveShelf } from "./shelf.js";

export type Channel = (request: DeskRequest) => Promise<object>;

export function liveShelf(
  handoff: Handoff,
  channel: Channel,
  { project, launcher, hasDiagrams = false }: Place & { hasDiagrams?: boolean },
): LiveShelf {
  const ask = <Request extends DeskRequest>(request: Request) =>
    channel(request) as Promise<DeskReplies[Request["ask"]]>;
  return {
    way: "live",
    project,
    launcher,
    hasDiagrams,
    pulse: async () => (await ask({ ask: "pulse" })).pulse,
    async overview() {
      const facts = await ask({ ask: "facts", record: null });
      return isFailure(facts) ? facts : handoff.overview(facts.options, replaying(facts.sheet));
    },
    async record(path) {
      const facts = await ask({ ask: "facts", record: path });
      if (isFailure(facts)) return facts;
      const { options, sheet, seal } = facts;
      return { ...(await gather({ handoff, options, host: replaying(sheet) }, path)), seal };
    },
    choose: (chosen) => ask({ ask: "choose", ...chosen }),
  };
}
