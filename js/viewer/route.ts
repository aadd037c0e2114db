// A record's URL is its path in the fragment, so it also works in a file.

export interface Route {
  /** This is null for the overview. */
  path: string | null;
  line: number | null;
}

export function routeTo(path: string | null, line?: number): string {
  const encoded = (path ?? "").split("/").map(encodeURIComponent).join("/");
  return `#/${encoded}${line === undefined ? "" : `?line=${line}`}`;
}

export function routeIn(fragment: string): Route {
  const [, encoded = "", line] = /^#\/([^?]*)(?:\?line=(\d+))?/.exec(fragment) ?? [];
  try {
    return { path: decodeURIComponent(encoded) || null, line: line === undefined ? null : Number(line) };
  } catch {
    return { path: encoded, line: null };
  }
}
