// `npm run test:harnesses`: runs the committed pkg/ in all six agent harnesses. `npm test` runs two of them.

import { run } from "./run.mjs";
import { installNodeModules } from "./toolchain.mjs";

installNodeModules();
const env = { HARNESSES: "all", ...process.env };
run(process.execPath, ["--test", "--test-reporter=spec", "tests/node/harnesses.test.mjs"], { env });
