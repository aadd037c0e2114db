// Accepts records that are dropped, chosen or pasted.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { routeTo } from "../route.js";
import { Panel } from "./parts/layout.js";
import { type Session, useSession } from "./session.js";

/** The whole window accepts drops, because the browser would leave the page for a file dropped elsewhere. */
export function useDrops(session: Session): void {
  useEffect(() => {
    const { source } = session;
    if (source.way !== "dropped") return;
    const listening = new AbortController();
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void take(session, [...event.dataTransfer.files]);
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (clipboardData === null || (target instanceof Element && target.matches("input, textarea"))) return;
      const text = clipboardData.getData("text/plain");
      if (clipboardData.files.length > 0) void take(session, [...clipboardData.files]);
      else if (text.trim() !== "") void take(session, [new File([text], nameFor(text))]);
    };
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", onDrop, listening);
    addEventListener("paste", onPaste, listening);
    addEventListener(
      "beforeunload",
      (event) => {
        if (source.edited().length > 0) event.preventDefault();
      },
      listening,
    );
    return () => listening.abort();
  }, [session]);
}

export function DropPanel(): VNode {
  const session = useSession();
  const [text, setText] = useState("");
  const [name, setName] = useState("");
  const open = (event: Event): void => {
    event.preventDefault();
    const given = name.trim().replace(/^[^.]+$/, "$&.md");
    void take(session, [new File([text], given || nameFor(text))]);
  };
  return (
    <Panel title="Drop records anywhere on this page" class="drop">
      <p class="muted">
        Add the plans that they link to, and <code>.handoff.yaml</code> if you have one. Nothing leaves this
        browser.
      </p>
      <label>
        Choose files
        <input
          type="file"
          multiple
          onChange={({ currentTarget }) => take(session, [...(currentTarget.files ?? [])])}
        />
      </label>
      <form onSubmit={open}>
        <label>
          Or paste a record
          <textarea
            required
            rows={4}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <div class="row">
          <label class="grow">
            File name
            <input
              placeholder={nameFor(text)}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          <button type="submit">Open</button>
        </div>
      </form>
    </Panel>
  );
}

async function take({ source, route, refresh, remark }: Session, files: File[]): Promise<void> {
  if (source.way !== "dropped") return;
  const remarks: (string | null)[] = [];
  for (const file of files)
    remarks.push(await source.add(file.name, new Uint8Array(await file.arrayBuffer())));
  const [only] = files.length === 1 && route.path === null ? files : [];
  const overview = await source.overview();
  const isKept = remarks.includes(null);
  if (isKept && "records" in overview && overview.records.length === 0)
    remarks.push("Nothing here is a record yet. What you gave is kept, in case a record links to it.");
  remark(remarks.filter((text) => text !== null));
  const row =
    "records" in overview && overview.records.find(({ path }) => path.split("/").at(-1) === only?.name);
  if (row) location.hash = routeTo(row.path);
  refresh();
}

/** Names pasted text after the id in it, because a feature's id must be its file's name. */
function nameFor(text: string): string {
  return `${/^(?:id|linear_id):\s*["']?([\w.-]+)/m.exec(text)?.[1] ?? "pasted"}.md`;
}
