// A model that answers each request with the next tool call of a script, in Anthropic's, OpenAI's and Google's formats.

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const DONE = "The script has ended.";

const ANTHROPIC = {
  resultsIn: ({ messages }) =>
    messages.flatMap(({ content }) => content).filter((block) => block.type === "tool_result"),
  events(call, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta] = call
      ? [
          { type: "tool_use", id, name: call.name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: DONE },
        ];
    const message = {
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model: "scripted",
      content: [],
      usage,
    };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

const OPENAI = {
  resultsIn: ({ input }) => input.filter(({ type }) => type?.endsWith("_call_output")),
  events(call, id) {
    let item = { type: "message", role: "assistant", id, content: [{ type: "output_text", text: DONE }] };
    if (typeof call?.input === "string") item = { type: "custom_tool_call", call_id: id, ...call };
    else if (call)
      item = { type: "function_call", call_id: id, name: call.name, arguments: JSON.stringify(call.input) };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
  },
};

const GOOGLE = {
  resultsIn: ({ contents }) => contents.flatMap(({ parts }) => parts).filter((part) => part.functionResponse),
  events(call) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: DONE };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

const FORMATS = [
  [/\/messages(\?|$)/, ANTHROPIC],
  [/\/responses$/, OPENAI],
  [/:streamGenerateContent/, GOOGLE],
];

/** `seen` gets the first request that offers tools, and the result of each call. */
export async function serveModel(calls, port) {
  const seen = { first: null, results: [] };
  const server = createServer(async (request, response) => {
    const [, format] = FORMATS.find(([path]) => path.test(request.url)) ?? [];
    if (format === undefined) return response.writeHead(404).end();
    const body = await json(request);
    // A request with no tools is a harness's own, such as for the session's title.
    const isTurn = body.tools?.length > 0;
    if (isTurn) Object.assign(seen, { first: seen.first ?? body, results: format.resultsIn(body) });
    const step = seen.results.length;
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of format.events(isTurn ? calls[step] : undefined, `call_${step}`)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, seen };
}
