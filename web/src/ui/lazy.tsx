import type { ComponentType } from "preact";
import { lazy as lazyRoute } from "preact-iso";

/** A component whose code is fetched when it is first shown. If that fails, it offers a reload. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  return lazyRoute(() => load().catch(() => LoadFailed as ComponentType<P>));
}

function LoadFailed() {
  return (
    <p class="panel" role="alert">
      Part of the page did not load.{" "}
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}
