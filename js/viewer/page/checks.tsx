import type { VNode } from "preact";
import type { CheckState, ShowAnswer } from "../../lib/types.generated.js";
import { Badge, type Tone } from "./parts/badge.js";
import { Panel } from "./parts/layout.js";
import { Table, usePaged } from "./parts/table.js";

const STATES: Record<CheckState, [Tone, string]> = {
  passed: ["good", "passed"],
  failed: ["bad", "failed"],
  debt: ["warning", "no new failure"],
  expected: ["waiting", "fails, as it should"],
  waived: ["off", "waived"],
  outdated: ["warning", "outdated"],
  "not-run": ["idle", "not run"],
};

export function ChecksPanel({ shown }: { shown: ShowAnswer }): VNode | null {
  const { checks = [], failing = [], debt = [], unverified } = shown;
  if (checks.length === 0 && unverified === undefined) return null;
  return (
    <Panel title="Checks">
      <Table
        rows={checks}
        empty={`This work is unverified: ${unverified}.`}
        columns={{
          Check: ({ name }) => <b>{name}</b>,
          Result: ({ state }) => <Badge tone={STATES[state][0]}>{STATES[state][1]}</Badge>,
          "Latest run": ({ detail }) => detail.replaceAll(";", ","),
        }}
      />
      <Tests title="Failing" names={failing} />
      <Tests title="Failing from before this work, or waived" names={debt} />
    </Panel>
  );
}

function Tests({ title, names }: { title: string; names: string[] }): VNode | null {
  const [first, more] = usePaged(names, 10, "tests");
  if (names.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {first.map((name) => (
          <li key={name}>
            <code>{name}</code>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
