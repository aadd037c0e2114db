// Parses enough of a POSIX shell's grammar, and of PowerShell's, to tell a command from text that only mentions one.

const HEREDOC = /^([^\n]*?)<<-?[ \t]*(["']?)(\w+)\2([^\n]*)\n(.*?)^\t*\3$/gms;
const TOKEN = /#[^\n]*|[;&|()`\n]|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()`'"\\])+/gs;
const QUOTING = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs;
const SUBSTITUTION = /\$\(([^)]*)\)|(?<!\\)`([^`]*)`/g;
const STREAM_COPY = /(?<=^[^'"\n]*) \d?>&\d\b/gm;
const SHELL = /(^|[\s/])((ba|da|k|z)?sh|eval)(\s|$)/;
const WINDOWS_SHELL = /(^|\/)(pwsh|powershell|cmd)(\.exe)?$/i;

/** Returns the words of each simple command, including those that substitutions and inner shells run. */
export function commandsIn(script: string): string[][] {
  const commands: string[][] = [[]];
  const inner: string[] = [];
  const plain = script.replaceAll("\\\n", "").replace(HEREDOC, (_, head, _quote, _mark, tail, body) => {
    if (SHELL.test(`${head} ${tail}`)) inner.push(body);
    return head + tail;
  });
  const unquote = (_: string, single?: string, double?: string, escaped?: string): string => {
    for (const [, dollar, backtick] of double?.matchAll(SUBSTITUTION) ?? [])
      inner.push(dollar ?? backtick ?? "");
    return single ?? escaped ?? double?.replace(/\\(["\\$`])/g, "$1") ?? "";
  };
  for (const [token] of plain.replace(STREAM_COPY, "").matchAll(TOKEN)) {
    if (/^([#;&|()`\n]|[{}]$)/.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replace(QUOTING, unquote));
  }
  for (const words of commands) {
    const shell = words.findIndex((word) => !/\s/.test(word) && SHELL.test(word));
    if (shell >= 0) inner.push(...words.slice(shell + 1).filter((word) => /\s/.test(word)));
  }
  const inPowerShell = commands.flatMap((words) => {
    const shell = words.findIndex((word) => WINDOWS_SHELL.test(word));
    return shell < 0 ? [] : words.slice(shell + 1).filter((word) => /\s/.test(word));
  });
  return [
    ...commands.filter((words) => words.length > 0),
    ...inner.flatMap(commandsIn),
    ...inPowerShell.flatMap(commandsInPowerShell),
  ];
}

/** There a backslash parts folders, a backtick escapes, and `$env:NAME = value` sets a variable. */
export function commandsInPowerShell(script: string): string[][] {
  const asPosix = script
    .replace(/@(["'])\r?\n.*?\n\1@/gs, "''")
    .replace(/`\r?\n/g, " ")
    .replaceAll("\\", "/")
    .replaceAll("`", "\\")
    .replace(/\$env:(\w+)\s*=\s*/gi, "export $1=");
  return commandsIn(asPosix);
}
