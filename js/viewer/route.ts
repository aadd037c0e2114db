// A record's URL is its path in the fragment, so it also works in a file.

export interface Route {
  /** This is null for the overview. */
  path: string | null;
  line: number | null;
  task: string | null;
  /** The folder of the other worktree that the record is in, or null for this one. */
  worktree: string | null;
}

export function routeTo(path: string | null, { line, task, worktree }: Partial<Route> = {}): string {
  const encoded = (path ?? "").split("/").map(encodeURIComponent).join("/");
  const query = String(
    new URLSearchParams({
      ...(line && { line: `${line}` }),
      ...(task && { task }),
      ...(worktree && { worktree }),
    }),
  );
  return `#/${encoded}${query && `?${query}`}`;
}

export function routeIn(fragment: string): Route {
  const [, encoded = "", search] = /^#\/([^?]*)(.*)/.exec(fragment) ?? [];
  const query = new URLSearchParams(search);
  const rest = {
    line: Number(query.get("line")) || null,
    task: query.get("task"),
    worktree: query.get("worktree"),
  };
  try {
    return { path: decodeURIComponent(encoded) || null, ...rest };
  } catch {
    return { path: encoded, ...rest };
  }
}
