//! The calls of one way through a list, and one for each other action and each rule of its own, kept as shared cases.

use super::lists::SPEC_KIT;
use super::tracked;
use crate::paths::last_call;
use crate::project::Project;

#[test]
fn a_way_through_a_list_is_a_shared_case() {
    let mut cases = Vec::new();
    let mut keep = |project: &mut Project, line: &str| {
        cases.push(last_call(&format!("checklist: {line}"), || drop(project.run(line))));
    };
    let project = &mut tracked(&SPEC_KIT, "checkpoints");
    keep(project, "show job");
    keep(project, "set job --task T1 --status in-progress");
    keep(project, "set job --task T3 --status in-progress");
    keep(project, "set specs/job/tasks.md --task T1 --status done");
    keep(project, "decide job skip --task T2");
    project.write("src/a.js", "work\n");
    keep(project, "set job --task T3 --status done-review");
    keep(project, "decide job approve");
    project.write("specs/odd/tasks.md", "- [ ] T1 One\n- [ ] T1 Two\n- [ ] No id\n");
    keep(project, "show specs/odd/tasks.md");
    project.write("specs/empty/tasks.md", "# Tasks\n");
    keep(project, "show specs/empty/tasks.md");
    project.write(".kiro/specs/held/tasks.md", "- [ ] 1. One\n  - _Blocked: no design_\n");
    keep(project, "show held");
    project.write(".kiro/specs/held/spec.json", "{}");
    keep(project, "show .kiro/specs/held/tasks.md");
    crate::case::expect_file("paths/checklist", &cases);
}
