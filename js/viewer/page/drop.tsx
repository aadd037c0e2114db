// Accepts records that are dropped, chosen or pasted.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { routeTo } from "../route.js";
import { Panel } from "./parts/layout.js";
import { type Session, useSession } from "./session.js";

const NAMELESS = "That text has no id. Paste it into the box on the overview, and give its file's name.";

/** The whole window accepts drops, because the browser would leave the page for a file dropped elsewhere. */
export function useDrops(session: Session): void {
  useEffect(() => {
    const { source } = session;
    if (source.way !== "dropped") return;
    const listening = new AbortController();
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
      const folders = items
        .map((item) => item.webkitGetAsEntry())
        .flatMap((entry) => (entry?.isDirectory ? entry.name : []));
      const files = [...event.dataTransfer.files].filter(({ name }) => !folders.includes(name));
      void take(
        session,
        files,
        folders.map((name) => `${name} is a folder. Open it, and drop the records in it.`),
      );
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (clipboardData === null || (target instanceof Element && target.matches("input, textarea"))) return;
      const text = clipboardData.getData("text/plain");
      if (clipboardData.files.length > 0) void take(session, [...clipboardData.files]);
      else if (nameFor(text) !== "") void take(session, [new File([text], nameFor(text))]);
      else if (text.trim() !== "") session.remark([NAMELESS]);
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
  // A text box turns every line end into LF.
  const [lineEnd, setLineEnd] = useState("\n");
  const open = (event: Event): void => {
    event.preventDefault();
    const given = name.trim().replace(/^[^.]+$/, "$&.md");
    void take(session, [new File([text.replaceAll("\n", lineEnd)], given || nameFor(text))]);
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
            onPaste={({ clipboardData }) =>
              setLineEnd(clipboardData?.getData("text/plain").includes("\r\n") ? "\r\n" : "\n")
            }
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <div class="row">
          <label class="grow">
            File name
            <input
              placeholder={nameFor(text)}
              required={nameFor(text) === ""}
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

async function take(
  { source, route, refresh, remark }: Session,
  files: File[],
  said: string[] = [],
): Promise<void> {
  if (source.way !== "dropped") return;
  const remarks: (string | null)[] = [...said];
  for (const file of files) {
    const isEdited = source.edited().some(([name]) => name === file.name);
    if (isEdited && !confirm(`You have edited ${file.name} here. Replace it, and lose that edit?`)) continue;
    const added = file.arrayBuffer().then((bytes) => source.add(file.name, new Uint8Array(bytes)));
    remarks.push(await added.catch(() => `${file.name} could not be read.`));
  }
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

/** Names pasted text after the id in it. Without one the person must say, since every printed command has the name. */
function nameFor(text: string): string {
  const [, id] = /^(?:id|linear_id):\s*["']?([\w.-]+)/m.exec(text) ?? [];
  return id === undefined ? "" : `${id}.md`;
}
