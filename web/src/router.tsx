import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Problem } from "./ui/Screen";

export interface RouteProps {
  /** What the route's pattern captured. */
  params: string[];
  query: URLSearchParams;
}

export type Route = readonly [pattern: RegExp, screen: ComponentType<RouteProps>];

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  if (!replace) scrollTo(0, 0);
}

/** Shows the first route that matches, and follows plain links to any route without a reload. */
export function Router({ routes }: { routes: readonly Route[] }) {
  const [, setAddress] = useState(location.href);
  useLayoutEffect(() => {
    const moved = () => setAddress(location.href);
    const follow = (event: MouseEvent) => {
      const link = (event.target as Element).closest("a");
      if (!link || link.origin !== location.origin || link.target) return;
      if (event.defaultPrevented || link.hasAttribute("download")) return;
      if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
      if (!routes.some(([pattern]) => pattern.test(link.pathname))) return;
      event.preventDefault();
      navigate(link.href);
    };
    addEventListener("popstate", moved);
    addEventListener("click", follow);
    return () => {
      removeEventListener("popstate", moved);
      removeEventListener("click", follow);
    };
  }, [routes]);

  const { pathname, search } = location;
  for (const [pattern, Shown] of routes) {
    const match = pattern.exec(pathname);
    if (!match) continue;
    return <Shown key={pathname} params={match.slice(1)} query={new URLSearchParams(search)} />;
  }
  return <Problem title="Nothing here">There is no page at this address.</Problem>;
}
