import { existsSync } from "node:fs";
import { basename, posix } from "node:path";
import {
  Disposable,
  ThemeColor,
  ThemeIcon,
  type TreeItem,
  TreeItemCollapsibleState,
  Uri,
  window,
} from "vscode";
import { waitsForPerson } from "../lib/listed.js";
import type { Attention, Failure, ListedTask } from "../lib/types.generated.js";
import { CONFIG_FILE } from "../node/root.js";
import { countLines } from "../viewer/embed.js";
import { filesAtGate, type GateFile } from "./diffs.js";
import { type Picked, recordsOf } from "./pick.js";
import { OpenProject, type Projects } from "./projects.js";

/** A record's tasks are folded, since there may be hundreds, and its gate's files are not. */
type Node =
  | OpenProject
  | Picked
  | GateFile
  | { tasksOf: Picked }
  | { task: ListedTask }
  | { secret: string }
  | { fault: Failure; file: string };

/** The tree lists records in the order of these keys. */
const ICONS: Record<Attention, ThemeIcon> = {
  person: new ThemeIcon("bell-dot", new ThemeColor("list.warningForeground")),
  agent: new ThemeIcon("play-circle"),
  nobody: new ThemeIcon("pass"),
};

export function recordTree(projects: Projects): Disposable {
  const childrenOf = (project: OpenProject): Node[] => recordsUnder(project, projects);
  const getChildren = async (node?: Node): Promise<Node[]> => {
    if (node !== undefined) return node instanceof OpenProject ? childrenOf(node) : partsOf(node);
    const inUse = projects.all.filter((project) => childrenOf(project).length > 0);
    return projects.all.length > 1 ? inUse : inUse.flatMap(childrenOf);
  };
  const view = window.createTreeView("handoff.records", {
    treeDataProvider: { getChildren, getTreeItem, onDidChangeTreeData: projects.onChange },
  });
  const count = projects.onChange(() => {
    const value = recordsOf(projects.all).filter(({ row }) => waitsForPerson(row)).length;
    view.badge = { value, tooltip: `${value} waiting for you` };
  });
  return Disposable.from(view, count);
}

function recordsUnder(project: OpenProject, { all }: Projects): Node[] {
  if (project.fault) return [{ fault: project.fault, file: project.fileOf(CONFIG_FILE) }];
  return Object.keys(ICONS).flatMap((turn) =>
    recordsOf([project], all).filter(({ row }) => row.attention === turn),
  );
}

async function partsOf(node: Exclude<Node, OpenProject>): Promise<Node[]> {
  if ("tasksOf" in node) return (node.tasksOf.row.tasks ?? []).map((task) => ({ task }));
  if (!("row" in node)) return [];
  const { files, withheld } = await filesAtGate(node);
  return [
    ...files,
    ...withheld.map((secret) => ({ secret })),
    ...(node.row.tasks ? [{ tasksOf: node }] : []),
  ];
}

function getTreeItem(node: Node): TreeItem {
  if (node instanceof OpenProject)
    return { id: node.root, label: basename(node.root), collapsibleState: TreeItemCollapsibleState.Expanded };
  if ("change" in node) return fileItem(node);
  if ("secret" in node)
    return { label: node.secret, description: "a secret, not shown", iconPath: new ThemeIcon("lock") };
  if ("task" in node) {
    const { id, title, status } = node.task;
    const icon = ["done", "complete"].includes(status) ? "check" : "circle-small";
    return { label: `${id} ${title}`, description: status, iconPath: new ThemeIcon(icon) };
  }
  if ("tasksOf" in node) {
    const { tally } = node.tasksOf.row;
    const description = tally ? `${tally.done} of ${tally.total} done` : "";
    return {
      label: "Tasks",
      description,
      iconPath: new ThemeIcon("checklist"),
      collapsibleState: TreeItemCollapsibleState.Collapsed,
    };
  }
  const command = { title: "Open", command: "vscode.open", arguments: [Uri.file(node.file)] };
  if ("fault" in node) return { label: node.fault.error, iconPath: new ThemeIcon("error"), command };
  const { id, kind, position, caption, attention, tasks } = node.row;
  const folded = tasks ? TreeItemCollapsibleState.Collapsed : TreeItemCollapsibleState.None;
  return {
    // The editor remembers by the id whether an item is open, and one that starts to wait should open.
    id: node.isElsewhere ? undefined : `${attention === "person"} ${node.file}`,
    label: id,
    description: node.isElsewhere
      ? `${caption.headline} · in ${basename(node.project.root)}`
      : caption.headline,
    tooltip: [`${kind} ${id}, ${position}`, caption.headline, caption.detail].filter(Boolean).join("\n"),
    collapsibleState: attention === "person" ? TreeItemCollapsibleState.Expanded : folded,
    iconPath: ICONS[attention],
    contextValue: attention,
    // A record may exist only on another branch, or wait outside the workspace, and then the viewer opens it.
    command:
      existsSync(node.file) && !node.isElsewhere
        ? command
        : { title: "View", command: "handoff.view", arguments: [node] },
  };
}

function fileItem(node: GateFile): TreeItem {
  const { path, oldPath, status, hunks, isBinary } = node.change;
  const how = status === "renamed" ? `was ${oldPath}` : status !== "changed" && status;
  const lines = isBinary ? "binary" : `+${countLines(hunks, "+")} −${countLines(hunks, "-")}`;
  return {
    resourceUri: Uri.file(node.record.project.fileOf(path)),
    description: [
      posix.dirname(path).replace(/^\.$/, ""),
      node.isNew && "new since your last look",
      how,
      lines,
    ]
      .filter(Boolean)
      .join(" · "),
    tooltip: oldPath === path ? path : `${oldPath} → ${path}`,
    command: { title: "Open the Changes", command: "handoff.diff", arguments: [node] },
  };
}
