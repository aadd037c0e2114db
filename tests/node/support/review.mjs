// Verdicts, and members of a cabinet.

export const verdict = (member, word = "continue", ...concerns) => ({
  cabinet_member: member,
  verdict: word,
  concerns: concerns.map((description) => ({
    description,
    evidence: "a.js:1",
    severity: word === "stop" ? "blocking" : "advisory",
  })),
});

/** Records verdicts through stdin. */
export const give = (repo, target, ...verdicts) =>
  repo.handoff(`set ${target} --verdict -`, { input: JSON.stringify(verdicts) });

export function seat(repo, name, frontmatter, criteria = "") {
  const text = `---\nname: cabinet-${name}\n${frontmatter}\n---\n\n## Convening Criteria\n\n${criteria}\n\n## Other\n\n- **topics:** elsewhere\n`;
  repo.write(`.claude/skills/cabinet-${name}/SKILL.md`, text);
}

export const membersOf = ({ steps = [] }) => steps.map(({ member }) => member);
