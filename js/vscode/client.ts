import { join } from "node:path";
import { Disposable, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import type { Settings } from "../lsp/server.js";
import { askFor } from "./pick.js";

/** One server serves every folder, because it finds each file's project itself. */
export function startClient(packageDir: string): Disposable {
  const client = new LanguageClient(
    "handoff",
    "handoff language server",
    { module: join(packageDir, "handoff.cjs"), args: ["lsp"], transport: TransportKind.stdio },
    {
      // Files are selected by name, because other extensions give some Markdown files a language of their
      // own.
      documentSelector: ["**/*.md", "**/.handoff.yaml"].map((pattern) => ({ scheme: "file", pattern })),
      middleware: {
        async executeCommand(command, [uri, given], next) {
          if (command !== "handoff.repair") return next(command, [uri, given]);
          const typed = await askFor(given, "Repair the record");
          return typed && next(command, [uri, typed]);
        },
      },
      initializationOptions: (): Settings => ({ git: workspace.isTrusted, decideCommand: "handoff.decide" }),
    },
  );
  void client.start();
  return Disposable.from(
    client,
    workspace.onDidGrantWorkspaceTrust(() => client.restart()),
  );
}
