import { Disposable, StatusBarAlignment, ThemeColor, window } from "vscode";
import { activeProject, recordsOf } from "./pick.js";
import type { Projects } from "./projects.js";

/** Shows the checked-out branch's record, or else one that waits, for the project that the editor is in. */
export function statusBar(projects: Projects): Disposable {
  const item = window.createStatusBarItem("handoff.next", StatusBarAlignment.Left);
  item.name = "handoff";
  const update = (): void => {
    const project = activeProject(projects) ?? projects.all.find(({ current }) => current?.record);
    const current =
      project && recordsOf([project]).find(({ row }) => row.path === project.current?.record?.path);
    const record =
      current ?? recordsOf(project ? [project] : projects.all).find(({ row }) => row.attention === "person");
    if (!record) {
      item.hide();
      return;
    }
    const { id, caption, attention } = record.row;
    const isWaiting = attention === "person";
    item.text = `$(${isWaiting ? "bell-dot" : "checklist"}) ${id}: ${caption.headline}`;
    item.tooltip = caption.detail;
    item.backgroundColor = isWaiting ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    item.command = {
      title: "Open",
      command: isWaiting ? "handoff.view" : "handoff.show",
      arguments: [record],
    };
    item.show();
  };
  return Disposable.from(item, projects.onChange(update), window.onDidChangeActiveTextEditor(update));
}
