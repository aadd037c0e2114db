// Tells a person who is in another window that something has started to wait.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isFailure } from "../../lib/failure.js";
import { waitsForPerson } from "../../lib/listed.js";
import { routeTo } from "../route.js";
import { useSession } from "./session.js";
import { useStored } from "./stored.js";

export function NotifyButton(): VNode | null {
  const { source, overview } = useSession();
  const [{ isOn }, update] = useStored("notify", { isOn: false });
  const known = useRef<{ source: object; keys: Set<string> }>(null);

  useEffect(() => {
    if (overview === null || isFailure(overview)) return;
    const here = overview.records.filter((row) => waitsForPerson(row) && !row.caption.may_pass);
    const waiting = [
      ...here.map(({ id, path, caption }) => ({ id, body: caption.headline, route: routeTo(path) })),
      ...(overview.elsewhere ?? []).map(({ id, path, dir, reason }) => ({
        id,
        body: reason,
        route: routeTo(path, { worktree: dir }),
      })),
    ];
    const earlier = known.current?.source === source ? known.current.keys : null;
    known.current = { source, keys: new Set(waiting.map(({ body, route }) => route + body)) };
    for (const { id, body, route } of waiting) {
      if (!isOn || earlier === null || earlier.has(route + body)) continue;
      new Notification(`${id} · ${source.project}`, { body, tag: route }).onclick = () => {
        location.hash = route;
        focus();
      };
    }
  }, [overview]);

  // An editor's panel may not notify, and the editor has notices of its own.
  if (source.way !== "live" || !("Notification" in window) || top !== window) return null;
  const toggle = async (): Promise<void> =>
    update({ isOn: !isOn && (await Notification.requestPermission()) === "granted" });
  const isBlocked = Notification.permission === "denied";
  return (
    <button
      type="button"
      class="toggle"
      aria-pressed={isOn && !isBlocked}
      disabled={isBlocked}
      title={
        isBlocked
          ? "The browser blocks notifications from this page"
          : "Notify me when something starts to wait"
      }
      onClick={toggle}
    >
      Notify
    </button>
  );
}
