// A flag, as the generated tables describe it.

export interface Flag {
  name: string;
  short?: string;
  /** A `list` may be repeated. `long-text` also comes from stdin, or from `--<name>-file`; `file` is such a path. */
  takes: "nothing" | "text" | "long-text" | "file" | "list";
  value: string;
  about: string;
}
