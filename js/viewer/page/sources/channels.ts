// Carries the page's requests to the backend, over HTTP or as editor messages.

import type { EditorMessage, PageMessage, PageState } from "../../protocol.js";
import { routeTo } from "../../route.js";
import type { Channel } from "./live.js";

declare function acquireVsCodeApi(): {
  postMessage(message: PageMessage): void;
  setState(state: PageState): void;
};

export const overHttp: Channel = async (request) => {
  const response = await fetch("backend", { method: "POST", body: JSON.stringify(request) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};

export function overMessages(root: string): Channel {
  const editor = acquireVsCodeApi();
  const keepPlace = (): void => editor.setState({ root, route: location.hash });
  keepPlace();
  addEventListener("hashchange", keepPlace);
  const waiting = new Map<number, (reply: object) => void>();
  let count = 0;
  addEventListener("message", ({ data }: MessageEvent<EditorMessage>) => {
    if ("open" in data) {
      location.hash = routeTo(data.open);
      return;
    }
    waiting.get(data.id)?.(data.reply);
    waiting.delete(data.id);
  });
  // The webview would take a link to a fragment as one to scroll to.
  const follow = (event: MouseEvent): void => {
    const route = (event.target as Element).closest("a[href^='#/']")?.getAttribute("href");
    if (!route) return;
    event.preventDefault();
    event.stopPropagation();
    location.hash = route;
  };
  addEventListener("click", follow, { capture: true });
  return (request) =>
    new Promise((resolve) => {
      waiting.set(++count, resolve);
      editor.postMessage({ id: count, request });
    });
}
