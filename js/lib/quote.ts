/** Quotes a word for a POSIX shell, unless it is safe as it is. */
export function quote(word: string): string {
  return /^[\w./:@+%,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
