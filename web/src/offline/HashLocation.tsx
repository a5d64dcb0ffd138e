import { type ComponentChildren, options } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LocationProvider } from "preact-iso";
import { currentAddress, hrefOf } from "../net/place";

const SEEN = "seen";

/** From now on a link to `/record` is drawn as one to `#/record`, so no feature need know. */
export function translateLinks(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: string };
    if (vnode.type === "a" && props.href && /^\/(?!api\/)/.test(props.href)) {
      props.href = hrefOf(props.href);
    }
    next?.(vnode);
  };
}

function arrive() {
  // Back and Forward come to entries that we have marked, and keep their place on the page.
  const wasPush = history.state !== SEEN;
  history.replaceState(SEEN, "");
  return { url: currentAddress(), wasPush };
}

/** Stands in for preact-iso's `LocationProvider`, which reads only the path. */
export function HashLocation({ children }: { children: ComponentChildren }) {
  const [place, setPlace] = useState(arrive);
  useLayoutEffect(() => {
    const moved = () => setPlace(arrive());
    addEventListener("hashchange", moved);
    return () => removeEventListener("hashchange", moved);
  }, []);
  const value = useMemo(() => {
    const { pathname, searchParams } = new URL(location.origin + place.url);
    return {
      ...place,
      path: pathname.replace(/\/+$/, "") || "/",
      query: Object.fromEntries(searchParams),
      route(url: string, replace = false) {
        history[replace ? "replaceState" : "pushState"](replace ? SEEN : null, "", hrefOf(url));
        setPlace(arrive());
      },
      back: () => history.back(),
      forward: () => history.forward(),
    };
  }, [place]);
  return <LocationProvider.ctx.Provider value={value}>{children}</LocationProvider.ctx.Provider>;
}
