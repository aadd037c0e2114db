// Holds the page's state, which is the route and the answers for it, and keeps it current.

import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Failure, Overview } from "../../lib/types.generated.js";
import { type Route, routeIn } from "../route.js";
import type { DecidableView, RecordSource } from "./sources/source.js";

export interface Session {
  source: RecordSource;
  route: Route;
  /** This is null until the first answer arrives. */
  overview: Overview | Failure | null;
  view: DecidableView | Failure | null;
  isConnected: boolean;
  /** The notices about the files that were last dropped. */
  remarks: string[];
  remark(remarks: string[]): void;
  refresh(): void;
}

const POLL_MS = 600;
const PATIENCE_MS = 4_000;

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (session === null) throw new TypeError("a part of the page is outside its session");
  return session;
}

export function useOwnSession(home: RecordSource): Session {
  const route = useRoute();
  const source = useMemo(
    () => (home.way === "live" && route.worktree !== null ? home.inWorktree(route.worktree) : home),
    [home, route.worktree],
  );
  const [listed, setListed] = useState<{ source: RecordSource; overview: Session["overview"] }>();
  const [loaded, setLoaded] = useState<{ source: RecordSource; path: string; view: Session["view"] }>();
  const [hasAnswered, setAnswered] = useState(true);
  const isConnected = useIsAwake(home) && hasAnswered;
  const [remarks, remark] = useState<string[]>([]);
  const [refreshes, setRefreshes] = useState(0);

  useEffect(() => {
    const { path } = route;
    let isCurrent = true;
    let seen = "";
    const update = async (): Promise<void> => {
      // The digest is taken first, so that a change during the reading is not missed.
      const digest = await source.digest();
      if (digest === seen) return;
      if (path !== null) {
        const view = await source.record(path);
        if (isCurrent) setLoaded({ source, path, view });
      }
      if (isCurrent) {
        const overview = await source.overview();
        if (isCurrent) setListed({ source, overview });
      }
      seen = digest;
    };
    void (async () => {
      while (isCurrent) {
        setAnswered(
          await update().then(
            () => true,
            () => false,
          ),
        );
        if (source.way !== "live") return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    })();
    return () => {
      isCurrent = false;
    };
  }, [source, route.path, refreshes]);

  const overview = listed?.source === source ? listed.overview : null;
  const view = loaded?.source === source && loaded.path === route.path ? loaded.view : null;
  return useMemo(
    () => ({
      source,
      route,
      overview,
      view,
      isConnected,
      remarks,
      remark,
      refresh: () => setRefreshes((count) => count + 1),
    }),
    [source, route, overview, view, isConnected, remarks],
  );
}

/** A server that is suspended refuses nothing, and leaves every request waiting. */
function useIsAwake(source: RecordSource): boolean {
  const [isAwake, setAwake] = useState(true);
  useEffect(() => {
    if (source.way !== "live") return;
    const ping = async (): Promise<void> => {
      const timer = setTimeout(() => setAwake(false), PATIENCE_MS);
      setAwake(
        await source.ping().then(
          () => true,
          () => false,
        ),
      );
      clearTimeout(timer);
      setTimeout(ping, 2 * POLL_MS);
    };
    void ping();
  }, [source]);
  return isAwake;
}

function useRoute(): Route {
  const [route, setRoute] = useState(() => routeIn(location.hash));
  useEffect(() => {
    const follow = (): void => setRoute(routeIn(location.hash));
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
