// Installs the programs that the Node tests run. Most of that is waiting, so it goes on beside a build.

import {
  browserTools,
  codeServer,
  editors,
  glab,
  harnesses,
  hookTools,
  nodes,
  python,
  testTools,
  vsce,
} from "./toolchain.mjs";

for (const install of [
  browserTools,
  testTools,
  nodes,
  codeServer,
  vsce,
  editors,
  python,
  hookTools,
  harnesses,
  glab,
])
  install();
