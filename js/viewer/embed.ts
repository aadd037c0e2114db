// An editor that embeds the viewer imports it through this module.

export { countLines, type FileChange } from "./changes.js";
export { ViewerBackend } from "./host/backend.js";
export { coreIn, pageFor, projectInfoOf } from "./host/document.js";
export type { EditorMessage, PageMessage, PageState } from "./protocol.js";
export { routeTo } from "./route.js";
