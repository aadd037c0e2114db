// Generated from the Rust source by `UPDATE_GENERATED=1 cargo test --lib`.

export const DEFAULT_FOLDERS: string[] = ["docs/handoffs", "docs/plans", "plan", "docs/handoffs/reviews", ".works", "docs/handoffs/checklists"];

/** The top folders that git usually ignores, and that a linked worktree finds in the main one. */
export const SHARED_FOLDERS: string[] = [".works", ".kf"];
