// Edits a JSON file by splicing its text. Each cut undoes an insertion exactly, so the user's layout
// survives.

import { findNodeAtLocation, type Node, type ParseError, parse, parseTree } from "jsonc-parser";
import { eolOf } from "./block.js";
import { Obstacle } from "./part.js";

export class JsonFile {
  #text: string;

  constructor(text: string, { allowsComments = false } = {}) {
    this.#text = text;
    const errors: ParseError[] = [];
    parse(text.replace(/^\uFEFF/, ""), errors, { disallowComments: !allowsComments });
    if (errors.length > 0) throw new Obstacle("it is not valid JSON", "mend it, and run setup again");
    this.#container([], "object");
  }

  get text(): string {
    return this.#text;
  }

  get(path: (string | number)[]): unknown {
    const node = this.#node(path);
    return node && parse(this.#text.slice(node.offset, endOf(node)));
  }

  items(path: string[]): unknown[] {
    const items = this.get(path);
    return Array.isArray(items) ? items : [];
  }

  add(path: string[], key: string, value: unknown): void {
    this.#insert(this.#container(path, "object"), `${JSON.stringify(key)}: `, value);
  }

  append(path: string[], value: unknown): void {
    this.#insert(this.#container(path, "array"), "", value);
  }

  replace(path: string[], value: unknown): void {
    const node = this.#node(path);
    if (node) this.#splice(node.offset, endOf(node), JSON.stringify(value));
  }

  cut(path: (string | number)[]): void {
    const value = this.#node(path);
    const node = value?.parent?.type === "property" ? value.parent : value;
    if (node?.parent?.children === undefined) return;
    const { parent } = node;
    const siblings = node.parent.children;
    const at = siblings.indexOf(node);
    const previous = siblings[at - 1];
    const next = siblings[at + 1];
    const above = this.#text.slice(parent.offset, node.offset).replace(/\r?\n[ \t]*$/, "");
    if (previous) this.#splice(endOf(previous), endOf(node), "");
    else if (next) this.#splice(node.offset, next.offset, "");
    else this.#splice(parent.offset + above.length, endOf(parent) - 1, "");
  }

  #insert(container: Node, prefix: string, value: unknown): void {
    const eol = eolOf(this.#text);
    const unit = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? "  ";
    const outer = eol + this.#indentAt(container.offset);
    const entry = outer + unit + prefix + JSON.stringify(value, null, unit).replaceAll("\n", outer + unit);
    const last = container.children?.at(-1);
    const at = last ? endOf(last) : endOf(container) - 1;
    this.#splice(at, at, last ? `,${entry}` : entry + outer);
  }

  #container(path: string[], type: "object" | "array"): Node {
    const node = this.#node(path);
    if (node?.type === type) return node;
    const what = path.length > 0 ? `\`${path.join(".")}\`` : "it";
    throw new Obstacle(`${what} is not an ${type}`, "mend it, and run setup again");
  }

  #node(path: (string | number)[]): Node | undefined {
    const tree = parseTree(this.#text.replace(/^\uFEFF/, " "));
    return tree && findNodeAtLocation(tree, path);
  }

  #indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.#text.slice(this.#text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  }

  #splice(start: number, end: number, text: string): void {
    this.#text = this.#text.slice(0, start) + text + this.#text.slice(end);
  }
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
