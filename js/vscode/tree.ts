import { existsSync } from "node:fs";
import { basename } from "node:path";
import {
  Disposable,
  ThemeColor,
  ThemeIcon,
  type TreeItem,
  TreeItemCollapsibleState,
  Uri,
  window,
} from "vscode";
import type { Attention, Failure } from "../lib/types.generated.js";
import { CONFIG_FILE } from "../node/root.js";
import { type Picked, recordsOf } from "./pick.js";
import { OpenProject, type Projects } from "./projects.js";

type Node = OpenProject | Picked | { fault: Failure; file: string };

/** The tree lists records in the order of these keys. */
const ICONS: Record<Attention, ThemeIcon> = {
  person: new ThemeIcon("bell-dot", new ThemeColor("list.warningForeground")),
  agent: new ThemeIcon("play-circle"),
  nobody: new ThemeIcon("pass"),
};

export function recordTree(projects: Projects): Disposable {
  const childrenOf = (project: OpenProject): Node[] => recordsUnder(project, projects);
  const getChildren = (node?: Node): Node[] => {
    if (node !== undefined) return node instanceof OpenProject ? childrenOf(node) : [];
    const inUse = projects.all.filter((project) => childrenOf(project).length > 0);
    return projects.all.length > 1 ? inUse : inUse.flatMap(childrenOf);
  };
  const view = window.createTreeView("handoff.records", {
    treeDataProvider: { getChildren, getTreeItem, onDidChangeTreeData: projects.onChange },
  });
  const count = projects.onChange(() => {
    const value = recordsOf(projects.all).filter(({ row }) => row.attention === "person" && !row.via).length;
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

function getTreeItem(node: Node): TreeItem {
  if (node instanceof OpenProject)
    return { id: node.root, label: basename(node.root), collapsibleState: TreeItemCollapsibleState.Expanded };
  const command = { title: "Open", command: "vscode.open", arguments: [Uri.file(node.file)] };
  if ("fault" in node) return { label: node.fault.error, iconPath: new ThemeIcon("error"), command };
  const { id, kind, position, action, reason, attention } = node.row;
  const place = node.isElsewhere ? `in ${basename(node.project.root)}` : position;
  return {
    id: node.isElsewhere ? undefined : node.file,
    label: id,
    description: `${attention === "nobody" ? "finished" : action} · ${place}`,
    tooltip: `${kind} ${id}\n${action}: ${reason}`,
    iconPath: ICONS[attention],
    contextValue: attention,
    // A record may exist only on another branch, or wait outside the workspace, and then the viewer opens it.
    command:
      existsSync(node.file) && !node.isElsewhere
        ? command
        : { title: "View", command: "handoff.view", arguments: [node] },
  };
}
