import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DEFAULT_FOLDERS, LOG_FOLDERS } from "../../lib/folders.generated.js";
import { readFile } from "../../node/files.js";
import { ancestors, realPath, toPosix } from "../../node/paths.js";
import { CONFIG_FILE } from "../../node/root.js";

/** Only the core knows whether a file is a record or a task file. This rules out most others without starting it. */
export function mayBeRecord(path: string): boolean {
  return path.endsWith(".md") && [resolve(path), realPath(resolve(path))].some(mayBeAmongRecords);
}

function mayBeAmongRecords(file: string): boolean {
  const movesFolders = (dir: string): boolean => /folders/i.test(String(readFile(join(dir, CONFIG_FILE))));
  const tracksTaskFiles = (dir: string): boolean =>
    LOG_FOLDERS.some((folder) => existsSync(join(dir, folder)));
  return (
    DEFAULT_FOLDERS.some((folder) => toPosix(file).includes(`/${folder}/`)) ||
    [...ancestors(dirname(file))].some((dir) => tracksTaskFiles(dir) || movesFolders(dir))
  );
}
