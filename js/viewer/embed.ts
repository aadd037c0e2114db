// An editor that embeds the viewer imports it through this module.

export { ViewerBackend } from "./host/backend.js";
export { coreIn, pageFor, projectInfoOf } from "./host/document.js";
export type { EditorMessage, PageMessage } from "./protocol.js";
