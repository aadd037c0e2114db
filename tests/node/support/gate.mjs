// A task at its gate with twelve files, among them a rename, a binary and a lock file.

import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Folder } from "./sandbox.mjs";

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
const lock = (version) =>
  `{\n${lines(400, (at) => `  "node_modules/part-${at}": { "version": "${version}" },`)}}\n`;

export const LOGIN = `import { users } from "./users.js";

/** Starts a session, or gives null. */
export async function logIn(email: string, password: string) {
  const user = await users.byEmail(email);
  if (!user) return null;
  return startSession(user, { days: 30 });
}
`;

const BEFORE = {
  ".gitattributes": "src/schema.ts linguist-generated\n",
  "README.md": "# Shop\n\nAnybody can log in.\n",
  "package-lock.json": lock("1.0.0"),
  "package.json": '{\n  "name": "shop",\n  "dependencies": {}\n}\n',
  "src/auth/login.ts": LOGIN,
  "src/legacy.js": "exports.md5 = () => null;\n",
  "src/people.ts": lines(200, (at) => `export const field${at} = column("field_${at}");`),
  "src/schema.ts": "export type Table = 'users';\n",
  "src/style.css": ".login {\n  color: #333;\n}\n",
};

const AFTER = {
  "README.md": "# Shop\n\nAnybody with a **password** can log in.\n",
  "package-lock.json": lock("2.0.0"),
  "package.json": '{\n  "name": "shop",\n  "dependencies": { "scrypt-js": "3.0.1" }\n}\n',
  "src/auth/hash.ts":
    'export const DECOY = hash("");\n\nexport function matches(password: string, known: string): boolean {\n  return timingSafeEqual(hash(password), known);\n}\n',
  "src/auth/login.ts": LOGIN.replace(
    "  if (!user) return null;\n",
    "  const isKnown = matches(password, user?.hash ?? DECOY);\n  if (!user || !isKnown) return null;\n",
  ).replace("days: 30", "days: 14"),
  "src/schema.ts": "export type Table = 'users' | 'sessions';\n",
  "src/style.css": ".login {\n  color: #222;\n}\n",
  "src/users.ts": BEFORE["src/people.ts"].replace("field_100", "password_hash"),
  "test/login.test.ts":
    'test("a wrong password is refused", async () => {\n  expect(await logIn(ADA, "no")).toBeNull();\n});\n',
  "tools/migrate.py": 'def migrate(db):\n    """Adds the column."""\n    db.add("password_hash")\n',
};

export const present = (summary) =>
  `set login --task 1 --status done-review --summary '${summary}' --refactoring none --lessons none`;

export async function twelveFiles(t, config) {
  const repo = await Folder.repository(t);
  for (const [path, text] of Object.entries(BEFORE)) repo.write(path, text);
  if (config) repo.write(".handoff.yaml", config);
  await repo.ok("init login --kind progress --add-task 'Check the password (checkpoint: done)'");
  await repo.sh("git add -A && git commit -qm start");
  if (config) await repo.ok("verify login --baseline");
  await repo.ok("set login --task 1 --status in-progress");
  rmSync(join(repo.dir, "src/legacy.js"));
  renameSync(join(repo.dir, "src/people.ts"), join(repo.dir, "src/users.ts"));
  for (const [path, text] of Object.entries(AFTER)) repo.write(path, text);
  mkdirSync(join(repo.dir, "assets"));
  writeFileSync(join(repo.dir, "assets/lock.png"), Buffer.from([137, 80, 78, 71, 0, 1, 2]));
  if (config) await repo.ok("verify login");
  await repo.ok(
    present(
      "A login now checks the password with `scrypt`, in the **same time** whether or not the user exists.",
    ),
  );
  return repo;
}
