// Records a decision over MCP. The model only opens the form, and the person's pick is what is recorded.

import { inputRequired, inputResponse, type ServerContext } from "@modelcontextprotocol/server";
import { type OfferedWrite as Choice, filledIn, labelOf, writeIn } from "../hints/write.js";
import { failure, isFailure } from "../lib/failure.js";
import type { Decision } from "../lib/handoff.js";
import { quote } from "../lib/quote.js";
import type { Failure, Hint, ShowAnswer } from "../lib/types.generated.js";
import type { Project } from "../node/project.js";

export interface Served {
  project: Project;
  /** How a person starts the tool. */
  launcher: string;
}

export interface DecideInput {
  target: string;
  decision?: string;
  task?: string;
  layer?: string;
}

const FORM = "decision";

export async function decide(
  served: Served,
  input: DecideInput,
  { mcpReq }: ServerContext,
  mayAsk: boolean,
): Promise<object> {
  const shown = await served.project.show(input.target, { full: true });
  if (isFailure(shown)) return shown;
  const choices = await choicesFor(served, input, shown);
  if (isFailure(choices)) return choices;
  const undecided = (reason: string): object => ({
    changed: false,
    reason,
    choices: choices.map(({ run, why }) => ({ run, why })),
  });
  if (choices.length === 0 && shown.choices?.length) {
    return {
      changed: false,
      reason: "these need a terminal; give them to the person, and stop",
      choices: shown.choices,
    };
  }
  if (choices.length === 0)
    return failure("refused", `nothing waits for a decision: ${shown.resolution.reason}`);
  if (!mayAsk)
    return undecided("this client cannot ask the person; give them these commands to run, and stop");

  // The form's subject comes back with its answer, so that a late answer decides nothing that was not shown.
  const isAboutOther = input.task !== undefined && shown.resolution.tasks?.includes(input.task) === false;
  const message = isAboutOther ? `${shown.record?.id}: task ${input.task}` : describe(shown);
  const subject = JSON.stringify([message, choices.map(({ run }) => run)]);
  const response = inputResponse(mcpReq.inputResponses, FORM);
  if (response.kind !== "elicit") {
    const form = inputRequired.elicit({ message, requestedSchema: schemaOf(choices) });
    return inputRequired({ inputRequests: { [FORM]: form }, requestState: subject });
  }
  const { decision, ...typed } = response.content ?? {};
  const picked = choices.find((choice) => labelOf(choice) === decision);
  if (response.action !== "accept" || picked === undefined)
    return undecided("the person did not decide; stop");
  if (mcpReq.requestState() !== subject) {
    return failure(
      "refused",
      "the work changed while the person was asked, so nothing was written; ask again",
    );
  }
  const filled = filledIn(picked, typed);
  if ("missing" in filled)
    return failure("usage", `\`${labelOf(picked)}\` needs \`${filled.missing}\`; ask again`);
  return served.project.decide(picked.target, filled.change as object as Decision);
}

/** A decision may be legal without being listed, such as skipping a task that is at no gate. */
async function choicesFor(
  { project, launcher }: Served,
  { target, decision, task, layer }: DecideInput,
  shown: ShowAnswer,
): Promise<Choice[] | Failure> {
  const listed = (shown.choices ?? []).flatMap(choiceOf);
  const forTask = listed.filter(({ change }) => task === undefined || (change.task ?? task) === task);
  if (decision === undefined || forTask.some(({ change }) => change.decision === decision)) return forTask;
  const change = { decision, ...(task !== undefined && { task }), ...(layer !== undefined && { layer }) };
  const trial = await project.decide(target, change as Decision, { dryRun: true });
  if (isFailure(trial)) return trial;
  const words = ["decide", target, decision, ...(task === undefined ? [] : ["--task", task])];
  if (layer !== undefined) words.push("--layer", layer);
  const run = [launcher, ...words.map(quote)].join(" ");
  const why = `what the agent asks for${task ? `, on task ${task}` : ""}${layer ? `, on layer ${layer}` : ""}`;
  return [...forTask, { run, why, verb: "decide", target, change, blanks: [] }];
}

function choiceOf(hint: Hint): Choice[] {
  const write = writeIn(hint);
  return write?.verb === "decide" ? [write] : [];
}

function schemaOf(choices: Choice[]): Parameters<typeof inputRequired.elicit>[0]["requestedSchema"] {
  // Every version of the protocol has this form of a choice, and the first has no other.
  const options = {
    enum: choices.map(labelOf),
    enumNames: choices.map((choice) => `${labelOf(choice)}: ${choice.why}`),
  };
  const by = { type: "string", title: "The task that takes over" } as const;
  return {
    type: "object",
    properties: {
      decision: { type: "string", title: "Your decision", ...options },
      reason: { type: "string", title: "Why, or what to change" },
      ...(choices.some(({ blanks }) => blanks.includes("by")) && { by }),
    },
    required: ["decision"],
  };
}

/** Describes what is being decided, in the record's own words. */
function describe({
  record,
  resolution,
  review,
  concerns = [],
  checks = [],
  failing = [],
  issues = [],
}: ShowAnswer): string {
  const { files = [], ...texts } = review ?? {};
  return [
    `${record?.id}: ${resolution.reason}`,
    ...Object.entries(texts).map(([key, text]) => `${key}: ${text}`),
    ...files.map(({ path, added, removed }) => `- ${path} +${added} -${removed}`),
    ...checks.map(({ name, state }) => `check ${name}: ${state}`),
    ...failing.map((test) => `- failing ${test}`),
    ...issues.map(({ message }) => message),
    ...concerns.map(({ member, verdict, description }) => `- ${member} (${verdict}): ${description}`),
  ].join("\n");
}
