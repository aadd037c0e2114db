import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isFailure } from "../../lib/failure.js";
import { waitsForPerson } from "../../lib/listed.js";
import { routeIn, routeTo } from "../route.js";
import { useDrops } from "./drop.js";
import { offerFocus } from "./focus.js";
import { useShortcuts } from "./keys.js";
import { NotifyButton } from "./notify.js";
import { OverviewPage } from "./overview.js";
import { Badge } from "./parts/badge.js";
import { Notice } from "./parts/layout.js";
import { RecordPage } from "./record.js";
import { type Session, SessionContext, useOwnSession } from "./session.js";
import type { RecordSource } from "./sources/source.js";
import { ThemeContext, useOwnTheme } from "./theme.js";

export function App({ source }: { source: RecordSource }): VNode {
  const session = useOwnSession(source);
  const { route, overview, isConnected, remarks } = session;
  const [theme, switchTheme] = useOwnTheme();
  const rows = overview === null || isFailure(overview) ? [] : overview.records;
  const elsewhere = overview === null || isFailure(overview) ? [] : (overview.elsewhere ?? []);
  const waiting = rows.filter(waitsForPerson).length + elsewhere.length;
  const name = rows.find(({ path }) => path === route.path)?.id;
  const main = useRef<HTMLElement>(null);
  const lastPath = useRef(route.path);
  useDrops(session);
  useShortcuts();

  useEffect(() => {
    const title = [name, source.project, "handoff"].filter(Boolean).join(" · ");
    document.title = waiting > 0 ? `(${waiting}) ${title}` : title;
  }, [name, waiting, source]);
  useEffect(() => {
    const links = [...document.querySelectorAll<HTMLAnchorElement>(".records a")];
    const cameFrom = links.find(({ hash }) => routeIn(hash).path === lastPath.current);
    lastPath.current = route.path;
    scrollTo(0, 0);
    offerFocus(cameFrom ?? main.current, { preventScroll: cameFrom === undefined });
  }, [route.path]);

  return (
    <SessionContext.Provider value={session}>
      <ThemeContext.Provider value={theme}>
        <header class="top">
          <a class="brand" href={routeTo(null)}>
            <b>handoff</b> <span>{source.project}</span>
          </a>
          {waiting > 0 && route.path !== null && (
            <a href={routeTo(null)}>
              <Badge tone="waiting">{waiting} waiting</Badge>
            </a>
          )}
          <NotifyButton />
          <ConnectionBadge session={session} />
          <button type="button" onClick={switchTheme} aria-label={`Theme: ${theme}. Switch`}>
            <span aria-hidden="true">◐</span>
          </button>
        </header>
        <main ref={main} tabIndex={-1}>
          {!isConnected && (
            <Notice tone="bad">
              The server does not answer, so this may be out of date. Run <code>{source.launcher} view</code>{" "}
              again, and open its new URL.
            </Notice>
          )}
          {remarks.map((remark) => (
            <Notice key={remark} tone="warning">
              {remark}
            </Notice>
          ))}
          {route.path === null ? (
            <OverviewPage />
          ) : (
            <RecordPage key={[route.worktree, route.path].join()} path={route.path} />
          )}
        </main>
        <footer>
          <kbd>/</kbd> search <kbd>j</kbd> <kbd>k</kbd> next and previous record <kbd>o</kbd> overview
          <span>Commands are for the project's root.</span>
        </footer>
      </ThemeContext.Provider>
    </SessionContext.Provider>
  );
}

function ConnectionBadge({ session: { source, isConnected } }: { session: Session }): VNode {
  if (source.way === "dropped") return <Badge tone="idle">Git not checked</Badge>;
  if (source.way === "live")
    return <Badge tone={isConnected ? "good" : "bad"}>{isConnected ? "Live" : "Offline"}</Badge>;
  const time = new Date(source.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return <Badge tone="idle">As of {time}</Badge>;
}
