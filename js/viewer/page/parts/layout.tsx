// Every view is built from these small components.

import { decodeHTMLStrict } from "entities/decode";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Tally } from "../../../lib/types.generated.js";
import { routeTo } from "../../route.js";
import { useSession } from "../session.js";
import { SIGNS, type Tone } from "./badge.js";

interface Parent {
  children?: ComponentChildren;
}

interface PanelProps extends Parent {
  title: string;
  /** This is shown beside the title. */
  aside?: ComponentChildren;
  class?: string;
}

export function Panel({ title, aside, class: kind = "", children }: PanelProps): VNode {
  return (
    <section class={`panel ${kind}`} aria-label={title}>
      <div class="row">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Notice({ tone, children }: Parent & { tone: Tone }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "good" ? "status" : "alert"}>
      <span aria-hidden="true">{SIGNS[tone]}</span>
      <div>{children}</div>
    </div>
  );
}

/** An entry with no value is left out. */
export function Facts({ of, isProse }: { of: Record<string, ComponentChildren>; isProse?: boolean }): VNode {
  const entries = Object.entries(of).filter(([, value]) => value || value === 0);
  return (
    <dl class={isProse ? "facts prose" : "facts"}>
      {entries.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** The core's sentences quote code in backticks, and a task's title may have entities. */
export function Prose({ text }: { text: string }): VNode {
  return (
    <>
      {text
        .split(/`([^`]+)`/)
        .map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : decodeHTMLStrict(part)))}
    </>
  );
}

export function Meter({ done, total }: Tally): VNode {
  return <progress value={done} max={Math.max(total, 1)} aria-label={`${done} of ${total} done`} />;
}

export function Scroller({ children, isAtEnd }: Parent & { isAtEnd?: boolean }): VNode {
  const own = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAtEnd) own.current?.scrollTo(own.current.scrollWidth, 0);
  }, [isAtEnd]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what has the focus
    <div ref={own} class="scroll" tabIndex={0}>
      {children}
    </div>
  );
}

export function Loading(): VNode | null {
  if (!useSession().isConnected) return null;
  return (
    <p class="calm" role="status">
      Reading the records…
    </p>
  );
}

/** Renders a link if the page has that record, and plain text if not. */
export function RecordLink({ path, children = path }: Parent & { path: string }): ComponentChildren {
  const { overview, route } = useSession();
  const isKnown = overview && "records" in overview && overview.records.some((row) => row.path === path);
  return isKnown ? <a href={routeTo(path, { worktree: route.worktree })}>{children}</a> : children;
}

export function ExternalLink({ url, children }: Parent & { url: string }): VNode {
  if (!/^(https?|mailto):/i.test(url)) return <>{children}</>;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

interface SwitchProps {
  labels: [string, string];
  isSecond: boolean;
  onSwitch(isSecond: boolean): void;
  isFixed?: boolean;
}

export function Switch({ labels, isSecond, onSwitch, isFixed }: SwitchProps): VNode {
  return (
    <span class="switch">
      {labels.map((label, at) => (
        <button
          key={label}
          type="button"
          aria-pressed={isSecond === (at === 1)}
          disabled={isFixed}
          onClick={() => onSwitch(at === 1)}
        >
          {label}
        </button>
      ))}
    </span>
  );
}
