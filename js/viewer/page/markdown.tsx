// Renders Markdown as elements. No text of a record is ever parsed as HTML, and no image is fetched.

import { decodeHTMLStrict } from "entities/decode";
import { Marked, type MarkedToken, type Token, type TokenizerExtension, type Tokens } from "marked";
import { type ComponentChildren, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Diagram } from "./diagram.js";
import { ExternalLink, RecordLink, Scroller } from "./parts/layout.js";

const FRONTMATTER = /^\uFEFF?---\r?\n(.*?)^---[ \t]*\r?$/ms;

interface Footnote {
  type: "footnote" | "footnoteMark";
  raw: string;
  label: string;
  tokens?: Token[];
}

/** A footnote is shown where it is written, so that one which nothing refers to is not lost. */
const FOOTNOTES: TokenizerExtension[] = [
  {
    name: "footnote",
    level: "block",
    tokenizer(source) {
      const [raw, label = "", text = ""] = /^\[\^([^\]\s]+)\]:\s*(.*(?:\n+ {2,}.*)*)\n*/.exec(source) ?? [];
      return raw ? { type: "footnote", raw, label, tokens: this.lexer.inline(text) } : undefined;
    },
  },
  {
    name: "footnoteMark",
    level: "inline",
    tokenizer(source) {
      const [raw, label = ""] = /^\[\^([^\]\s]+)\](?!\()/.exec(source) ?? [];
      return raw ? { type: "footnoteMark", raw, label } : undefined;
    },
  },
];

const marked = new Marked({ gfm: true, breaks: true, extensions: FOOTNOTES });

export function Markdown({ text, path }: { text: string; path: string }): VNode {
  return useMemo(() => {
    const found = FRONTMATTER.exec(text);
    const [whole = "", keys] = found?.index === 0 ? found : [];
    const tokens = marked.lexer(text.slice(whole.length).replace(/^\uFEFF/, ""));
    return (
      <div class="markdown">
        {keys && (
          <details>
            <summary>Frontmatter</summary>
            <pre>{keys}</pre>
          </details>
        )}
        {elements(tokens, path)}
      </div>
    );
  }, [text, path]);
}

function elements(tokens: Token[], path: string): ComponentChildren {
  return tokens.map((token) => element(token as MarkedToken | Footnote, path));
}

function element(token: MarkedToken | Footnote, path: string): ComponentChildren {
  const inner = "tokens" in token && token.tokens ? elements(token.tokens, path) : null;
  switch (token.type) {
    case "heading":
      // The page's own headings take the first two levels.
      return h(`h${Math.min(token.depth + 2, 6)}`, null, inner);
    case "paragraph":
      return <p>{inner}</p>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
    case "br":
    case "hr":
      return h(token.type, null, inner);
    case "list":
      return h(token.ordered ? "ol" : "ul", { start: token.start || undefined }, elements(token.items, path));
    case "list_item":
      return <li>{inner}</li>;
    case "checkbox":
      return (
        <span role="img" aria-label={token.checked ? "done" : "open"}>
          {token.checked ? "☑ " : "☐ "}
        </span>
      );
    case "code":
      return token.lang?.trim() === "mermaid" ? <Diagram source={token.text} /> : <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "table":
      return table(token, path);
    case "link":
      return link(token.href, inner, path);
    case "image":
      return <span class="muted">[image: {token.text || token.href}]</span>;
    case "html":
      return html(token);
    case "text":
      return inner ?? decodeHTMLStrict(token.text);
    case "footnoteMark":
      return <sup>[{token.label}]</sup>;
    case "footnote":
      return (
        <p class="muted">
          <sup>[{token.label}]</sup> {inner}
        </p>
      );
    case "escape":
      return token.text;
    default:
      return null;
  }
}

function table({ header, rows }: Tokens.Table, path: string): VNode {
  const cells = (row: Tokens.TableCell[], tag: string): VNode =>
    h("tr", null, ...row.map((cell) => h(tag, null, elements(cell.tokens, path))));
  return (
    <Scroller>
      <table>
        <thead>{cells(header, "th")}</thead>
        <tbody>{rows.map((row) => cells(row, "td"))}</tbody>
      </table>
    </Scroller>
  );
}

function link(href: string, inner: ComponentChildren, path: string): ComponentChildren {
  if (/^([a-z][\w+.-]*:|\/\/)/i.test(href)) return <ExternalLink url={href}>{inner}</ExternalLink>;
  const base = `file:///${path}`;
  const target = URL.canParse(href, base) ? new URL(href, base).pathname.slice(1) : "";
  return target === path ? inner : <RecordLink path={target}>{inner}</RecordLink>;
}

function html({ text, block }: Tokens.HTML | Tokens.Tag): ComponentChildren {
  if (/^<br\s*\/?>$/i.test(text)) return <br />;
  const shown = text.replace(/<!--.*?-->/gs, "");
  return block ? shown.trim() && <pre>{shown.trim()}</pre> : shown;
}
