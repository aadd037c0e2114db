// Lets a person edit a dropped record through `set`, and download the result.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SET_FLAGS_BY_KIND } from "../../hints/flags.generated.js";
import { writeIn } from "../../hints/write.js";
import { isFailure } from "../../lib/failure.js";
import type { Failure, Hint, Kind, RecordRef, WriteAnswer } from "../../lib/types.generated.js";
import { CopyButton } from "./parts/command.js";
import { Refusal } from "./parts/fault.js";
import { Facts, Notice, Panel } from "./parts/layout.js";
import { useSession } from "./session.js";
import type { DroppedSource } from "./sources/source.js";

export function EditPanel({
  source,
  record,
  help,
}: {
  source: DroppedSource;
  record: RecordRef;
  help: Hint[];
}): VNode {
  const { refresh } = useSession();
  const [command, setCommand] = useState("");
  const [answer, setAnswer] = useState<WriteAnswer | Failure>();
  const apply = async (event: Event): Promise<void> => {
    event.preventDefault();
    const reply = await source.set(record.path, command);
    setAnswer(reply);
    if (!isFailure(reply)) setCommand("");
    refresh();
  };
  const suggested = help.filter((hint) => writeIn(hint)?.verb === "set");
  return (
    <Panel title="Edit">
      <form class="row" onSubmit={apply}>
        <label class="grow">
          A set command, or its flags
          <input
            required
            class="code"
            placeholder={record.kind === "loop" ? "--line '…'" : "--note '…'"}
            value={command}
            onInput={({ currentTarget }) => setCommand(currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Apply
        </button>
      </form>
      {suggested.length > 0 && (
        <p class="row">
          {suggested.map(({ run, why }) => (
            <button key={run} type="button" onClick={() => setCommand(run)}>
              Fill in: {why}
            </button>
          ))}
        </p>
      )}
      {answer &&
        (isFailure(answer) ? <Refusal failure={answer} /> : <Notice tone="good">{summaryOf(answer)}</Notice>)}
      {source.edited().map(([name, text]) => (
        <p key={name} class="row">
          <button type="button" class="primary" onClick={() => download(name, text)}>
            Download {name}
          </button>
          <CopyButton text={text} label={`the text of ${name}`} />
        </p>
      ))}
      <details>
        <summary>Flags for this kind</summary>
        <Facts of={flagsOf(record.kind)} />
      </details>
    </Panel>
  );
}

function summaryOf({ changed, changes }: WriteAnswer): string {
  const fields = changes.map(({ field, to }) => `${field}: ${to ?? "none"}`).join("; ");
  return changed ? `Changed here, and not yet in your file. ${fields}` : "It already says that.";
}

function flagsOf(kind: Kind): Record<string, string> {
  return Object.fromEntries(SET_FLAGS_BY_KIND[kind].map(({ name, about }) => [`--${name}`, about]));
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/markdown" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
