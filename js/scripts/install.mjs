// Installs the programs that the Node tests run. Most of that is waiting, so it goes on beside a build.

import { browserTools, codeServer, editors, newerNode, python, testTools, vsce } from "./toolchain.mjs";

for (const install of [browserTools, testTools, newerNode, codeServer, vsce, editors, python]) install();
