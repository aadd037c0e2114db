import type { VNode } from "preact";
import type { Failure } from "../../../lib/types.generated.js";
import { Command } from "./command.js";
import { Notice, Panel, Prose } from "./layout.js";

export function Fault({ title, failure }: { title: string; failure: Failure }): VNode {
  return (
    <Panel title={title}>
      <Refusal failure={failure} />
      {failure.help.map((hint) => (
        <Command key={hint.run} {...hint} />
      ))}
    </Panel>
  );
}

export function Refusal({ failure: { error, issues } }: { failure: Failure }): VNode {
  return (
    <Notice tone="bad">
      <Prose text={error} />
      {issues.map(({ file, line, message }) => (
        <p key={line + message}>
          <Prose text={message} /> <span class="muted">{`${file}:${line}`}</span>
        </p>
      ))}
    </Notice>
  );
}
