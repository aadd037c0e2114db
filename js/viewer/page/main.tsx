import { render } from "preact";
import { failure, messageOf } from "../../lib/failure.js";
import { type Handoff, load } from "../../lib/slim.js";
import type { BootData } from "../protocol.js";
import { routeTo } from "../route.js";
import { App } from "./app.js";
import { Fault } from "./parts/fault.js";
import { overHttp, overMessages } from "./sources/channels.js";
import { droppedSource } from "./sources/dropped.js";
import { exportedSource } from "./sources/exported.js";
import { liveSource } from "./sources/live.js";
import type { RecordSource } from "./sources/source.js";

const NO_CORE =
  "This page needs handoff.wasm beside it, on a web server. `handoff view --blank --out viewer.html` writes one file that has both";

const root = document.getElementById("root") ?? document.body;

sourceFor(JSON.parse(document.getElementById("boot")?.textContent ?? "")).then(
  (source) => show(<App source={source} />),
  (error: unknown) =>
    show(
      <main>
        <Fault title="The viewer could not start" failure={failure("internal", messageOf(error))} />
      </main>,
    ),
);

function show(page: preact.VNode): void {
  root.replaceChildren();
  render(page, root);
}

async function sourceFor(boot: BootData): Promise<RecordSource> {
  switch (boot.way) {
    case "served":
      return liveSource(await start(), overHttp, boot);
    case "embedded":
      location.hash = boot.route;
      return liveSource(await start(boot.core), overMessages(boot.root), boot);
    case "exported":
      if (boot.records.length === 1 && location.hash === "")
        location.hash = routeTo(boot.records[0]?.path ?? null);
      return exportedSource(boot);
    case "dropped":
      return droppedSource(await start(boot.core));
  }
}

async function start(base64?: string): Promise<Handoff> {
  if (base64 !== undefined) return load(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const response = await fetch("handoff.wasm").catch(() => null);
  if (!response?.ok) throw new Error(NO_CORE);
  return load(response.arrayBuffer());
}
