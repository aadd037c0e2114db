// Generated from the Rust source by `UPDATE_GENERATED=1 cargo test --lib`.

export const DEFAULT_FOLDERS: string[] = ["docs/handoffs", "docs/plans", "plan", "docs/handoffs/reviews", ".works"];
