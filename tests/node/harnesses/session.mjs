// Runs one harness against the scripted model, and prints what the model saw. It is started with no network.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { serveModel } from "./model.mjs";

const { command, env, calls, port } = await json(process.stdin);
const { server, seen } = await serveModel(calls, port);
const [program, ...args] = command;
const harness = spawn(program, args, { env, stdio: ["ignore", 2, 2], timeout: 240_000 });
const [code] = await once(harness, "exit");
server.close().closeAllConnections();
console.log(JSON.stringify({ code, ...seen }));
