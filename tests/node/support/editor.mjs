// An editor's side of the Language Server Protocol, against the real server process.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createProtocolConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";

/** Waits until `look` gives something. */
export async function eventually(look, what = String(look)) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; ) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  assert.fail(`waited in vain for ${what}`);
}

export class Editor {
  buffers = new Map();
  /** By URI, the last diagnostics. */
  published = new Map();
  messages = [];
  refreshes = 0;

  static async on(t, repo, initializationOptions) {
    const child = spawn("handoff", ["lsp", "--stdio"], { cwd: repo.base, env: repo.env });
    const connection = createProtocolConnection(child.stdout, child.stdin);
    const editor = Object.assign(new Editor(), { repo, child, connection });
    const faults = [];
    child.stderr.on("data", (chunk) => faults.push(String(chunk)));
    connection.onNotification("window/logMessage", ({ message }) => faults.push(message));
    connection.onNotification("window/showMessage", ({ message }) => editor.messages.push(message));
    connection.onNotification("textDocument/publishDiagnostics", (all) => editor.published.set(all.uri, all));
    connection.onRequest("workspace/codeLens/refresh", () => void editor.refreshes++);
    connection.onRequest("workspace/applyEdit", async ({ edit }) => {
      for (const { textDocument, edits } of edit.documentChanges) {
        const buffer = editor.buffers.get(textDocument.uri);
        assert.equal(textDocument.version, buffer.version);
        await buffer.apply(edits);
      }
      return { applied: true };
    });
    connection.listen();
    t.after(() => {
      connection.dispose();
      child.kill();
      assert.deepEqual(faults, []);
    });
    await connection.sendRequest("initialize", {
      processId: null,
      rootUri: pathToFileURL(repo.dir).href,
      capabilities: { workspace: { applyEdit: true, codeLens: { refreshSupport: true } } },
      initializationOptions,
    });
    await connection.sendNotification("initialized", {});
    return editor;
  }

  uriOf(path) {
    return pathToFileURL(join(this.repo.dir, path)).href;
  }

  async open(path, text = this.repo.read(path)) {
    const buffer = Object.assign(new OpenBuffer(), { editor: this, uri: this.uriOf(path), text, version: 1 });
    this.buffers.set(buffer.uri, buffer);
    await this.connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri: buffer.uri, languageId: "markdown", version: 1, text },
    });
    return buffer;
  }
}

class OpenBuffer {
  get document() {
    return TextDocument.create(this.uri, "markdown", this.version, this.text);
  }

  /** The position of the `^` in `marked`, which is some of the text. */
  at(marked) {
    const start = this.text.indexOf(marked.replace("^", ""));
    assert.ok(start >= 0, `${marked} is not in\n${this.text}`);
    return this.document.positionAt(start + marked.indexOf("^"));
  }

  apply(edits) {
    this.text = TextDocument.applyEdits(this.document, edits);
    return this.editor.connection.sendNotification("textDocument/didChange", {
      textDocument: { uri: this.uri, version: ++this.version },
      contentChanges: edits.map(({ range, newText }) => ({ range, text: newText })),
    });
  }

  replace(old, newText) {
    return this.apply([{ range: { start: this.at(`^${old}`), end: this.at(`${old}^`) }, newText }]);
  }

  close() {
    return this.editor.connection.sendNotification("textDocument/didClose", {
      textDocument: { uri: this.uri },
    });
  }

  ask(method, params) {
    return this.editor.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.uri },
      ...params,
    });
  }

  /** Those of the text as it is now, once they `fit`. */
  diagnostics(fit = () => true) {
    return eventually(() => {
      const { version, diagnostics } = this.editor.published.get(this.uri) ?? {};
      return version === this.version && fit(diagnostics) && diagnostics;
    });
  }

  /** Each issue's rule, and the text that it underlines. */
  async underlined() {
    return (await this.diagnostics()).map(({ code, range }) => [code, this.document.getText(range)]);
  }

  fixes({ range }) {
    return this.ask("codeAction", { range, context: { diagnostics: [] } });
  }

  async offers(marked) {
    return (await this.ask("completion", { position: this.at(marked) })).map(({ label }) => label);
  }

  async hover(marked) {
    return (await this.ask("hover", { position: this.at(marked) }))?.contents.value;
  }

  async lenses() {
    return (await this.ask("codeLens")).map(({ command }) => command);
  }

  run(command) {
    return this.editor.connection.sendRequest("workspace/executeCommand", command);
  }
}
