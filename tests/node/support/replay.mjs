// A shared case through the public library. This runs in a browser too.

const sorted = (value) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each,
  );

/** A case's reply to a question. A question that it lacks ends up in the answer, which then differs. */
export function replyTo({ facts }, name, args) {
  const fits = ({ question }) => question.name === name && sorted(question.args) === sorted(args);
  return facts.find(fits)?.reply ?? { failed: `the case lacks ${name} ${sorted(args)}` };
}

function hostOf(example) {
  const isMissing = (name) =>
    example.facts.some((fact) => fact.question.name === name && fact.reply === "missing");
  const callback = (name) => (args) => {
    const { value, failed } = replyTo(example, name, args);
    if (failed !== undefined) throw new Error(failed);
    return value;
  };
  return new Proxy({}, { get: (_, name) => (isMissing(name) ? undefined : callback(name)) });
}

export function replay(handoff, example) {
  const [[verb, given]] = Object.entries(example.request);
  const [options, host] = [example.options, hostOf(example)];
  const record = { ...options, ...given?.record };
  switch (verb) {
    case "validate":
      return handoff.validateAll(given, options);
    case "inspect":
      return handoff.inspect(given, () => host, options);
    case "checkEdit":
      return handoff.checkEdit(record, given.edited, host);
    case "show":
    case "diff":
    case "list":
    case "merge":
    case "resolve":
      return handoff[verb]({ ...options, ...given }, host);
    case "checks": {
      const { record: source, query, ...outcome } = given.order ?? given.conclude;
      const input = { ...options, ...source };
      return query ? handoff.checks.order(input, query, host) : handoff.checks.conclude(input, outcome, host);
    }
    case "loop":
      return handoff.loop.stats({ ...options, ...given.stats.record, record: given.stats.save }, host);
    default:
      return handoff[verb](record, given.change, host);
  }
}
