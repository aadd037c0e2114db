#!/usr/bin/env node
"use strict";var t=require("node:fs");function s(o){let r=Buffer.from(`${o}
`);try{process.platform!=="win32"&&(r=r.subarray((0,t.writeSync)(1,r)))}catch(n){if(n.code!=="EAGAIN"){i(n);return}}r.length>0&&process.stdout.on("error",i).write(r)}function i({code:o,message:r}){o!=="EPIPE"&&(process.exitCode=1,process.stderr.write(`handoff: the answer could not be printed: ${r}
`))}var e=process.argv.slice(process.argv[2]==="--"?3:2);if(["--version","-v","-V"].includes(e[0]??""))s("0.2.0");else if(e[0]==="hook"&&!e.includes("--help")&&!e.includes("-h")){let{hook:o}=require("./hook.cjs");o(e.slice(1),r=>c().openForHook(__filename,r))}else c().main(e,__filename);function c(){return require("./cli.cjs")}
