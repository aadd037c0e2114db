import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function Command({ run, why }: { run: string; why?: string }): VNode {
  return (
    <div class="command">
      <div class="grow">
        <code>{run}</code>
        {why && <span class="muted">{why}</span>}
      </div>
      <CopyButton text={run} label={run} />
    </div>
  );
}

export function CopyButton({ text, label }: { text: string; label: string }): VNode {
  const [word, setWord] = useState("Copy");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setWord("Copied");
    } catch {
      setWord("No clipboard");
    }
    setTimeout(() => setWord("Copy"), 1500);
  };
  return (
    <button type="button" onClick={copy} aria-live="polite" aria-label={`${word}: ${label}`}>
      {word}
    </button>
  );
}
