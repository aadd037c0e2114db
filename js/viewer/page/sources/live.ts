import { isFailure } from "../../../lib/failure.js";
import type { Handoff } from "../../../lib/handoff.js";
import { replaying } from "../../facts.js";
import { gather } from "../../gather.js";
import type { BackendReplies, BackendRequest, ProjectInfo } from "../../protocol.js";
import type { LiveSource } from "./source.js";

export type Channel = (request: BackendRequest) => Promise<object>;

export function liveSource(
  handoff: Handoff,
  channel: Channel,
  { project, launcher, hasDiagrams = false }: ProjectInfo & { hasDiagrams?: boolean },
): LiveSource {
  const ask = <Request extends BackendRequest>(request: Request) =>
    channel(request) as Promise<BackendReplies[Request["ask"]]>;
  return {
    way: "live",
    project,
    launcher,
    hasDiagrams,
    ping: () => ask({ ask: "ping" }),
    text: (record, path) => ask({ ask: "text", record, path }),
    drafted: (record, comments) => ask({ ask: "drafted", record, comments }),
    digest: async () => (await ask({ ask: "digest" })).digest,
    async overview() {
      const facts = await ask({ ask: "facts", record: null });
      return isFailure(facts) ? facts : handoff.overview(facts.options, replaying(facts.replies));
    },
    async record(path) {
      const facts = await ask({ ask: "facts", record: path });
      if (isFailure(facts)) return facts;
      const { options, replies, prefix, gateDigest } = facts;
      return { ...(await gather({ handoff, options, prefix, host: replaying(replies) }, path)), gateDigest };
    },
    inWorktree: (worktree) =>
      liveSource(handoff, (request) => channel({ worktree, ...request }), { project, launcher, hasDiagrams }),
    choose: (chosen) => ask({ ask: "choose", ...chosen }),
  };
}
