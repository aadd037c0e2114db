// A badge shows a state in words and with a sign, so that colour is never the only cue.

import type { ComponentChildren, VNode } from "preact";
import type { Action, Attention, Caption } from "../../../lib/types.generated.js";

export const SIGNS = { good: "✓", busy: "▸", waiting: "◆", warning: "!", bad: "✕", idle: "○", off: "–" };

export type Tone = keyof typeof SIGNS;

const ACTIONS: Record<Action, Tone> = {
  plan: "idle",
  start: "busy",
  resume: "busy",
  advance: "busy",
  "report-and-stop": "waiting",
  "stop-ask": "waiting",
  blocked: "bad",
};

const TURNS: Record<Attention, Tone> = { person: "waiting", agent: "busy", nobody: "good" };

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <span class={`badge ${tone}`}>
      <span aria-hidden="true">{SIGNS[tone]}</span>
      {children}
    </span>
  );
}

export function ActionBadge({ action, isFinished }: { action: Action; isFinished?: boolean }): VNode {
  return isFinished ? <Badge tone="good">finished</Badge> : <Badge tone={ACTIONS[action]}>{action}</Badge>;
}

export function Headline({ caption }: { caption: Caption }): VNode {
  return (
    <span class="headline">
      <Badge tone={TURNS[caption.attention]}>{caption.headline}</Badge>
    </span>
  );
}

/** A word from a closed set, each with its tone. */
export function Status<Word extends string>({ of, tones }: { of: Word; tones: Record<Word, Tone> }): VNode {
  return <Badge tone={tones[of]}>{of.replaceAll("_", " ")}</Badge>;
}
