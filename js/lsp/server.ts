// Implements `handoff lsp`, which hands each of the protocol's requests to the library.

import {
  CodeActionKind,
  createConnection,
  type InitializeResult,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Handoff } from "../lib/handoff.js";
import { Diagnostics } from "./diagnostics.js";
import { quickFixes, REPAIR } from "./fixes.js";
import { completions, definition, hover } from "./language.js";
import { COMMANDS, Lenses } from "./lens.js";
import { type Settings, Workspace } from "./workspace.js";

export type { Settings };

/** The build supplies this value. */
declare const VERSION: string;

const CAPABILITIES: InitializeResult["capabilities"] = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [" ", "[", ",", "="] },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  codeLensProvider: {},
  executeCommandProvider: { commands: [...Object.values(COMMANDS), REPAIR] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

export function serve(handoff: Handoff, packageDir: string): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(handoff, documents, packageDir);
  const diagnostics = new Diagnostics(workspace, connection);
  const lenses = new Lenses(workspace, connection);

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri, initializationOptions }) => {
    workspace.settings = { ...(initializationOptions as Settings | null) };
    workspace.folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    connection.onInitialized(() => {
      if (capabilities.workspace?.codeLens?.refreshSupport) lenses.keepCurrent();
      if (!capabilities.workspace?.workspaceFolders) return;
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const kept = workspace.folders.filter((folder) => removed.every(({ uri }) => uri !== folder));
        workspace.folders = [...kept, ...added.map(({ uri }) => uri)];
        for (const uri of documents.keys()) diagnostics.changed(uri);
      });
    });
    return { capabilities: CAPABILITIES, serverInfo: { name: "handoff", version: VERSION } };
  });

  documents.onDidChangeContent(({ document }) => diagnostics.changed(document.uri));
  documents.onDidClose(({ document }) => diagnostics.changed(document.uri));
  connection.onCompletion(({ textDocument, position, context }) =>
    completions(workspace.open(textDocument.uri), position, context?.triggerCharacter !== undefined),
  );
  connection.onHover(({ textDocument, position }) => hover(workspace.open(textDocument.uri), position));
  connection.onDefinition(({ textDocument, position }) =>
    definition(workspace.open(textDocument.uri), position),
  );
  connection.onCodeAction(({ textDocument, range }) => quickFixes(workspace.open(textDocument.uri), range));
  connection.onCodeLens(({ textDocument }) => lenses.of(textDocument.uri));
  connection.onExecuteCommand(({ command, arguments: [uri, given] = [] }) =>
    command === REPAIR
      ? lenses.repair(String(uri), { ...given })
      : lenses.execute(command, String(uri), String(given)),
  );

  documents.listen(connection);
  connection.listen();
}
