import type { ComponentChildren, ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  waiting: ComponentChildren = null,
): FunctionComponent<P> {
  let Loaded: ComponentType<P> | undefined;
  return function Lazy(props: P) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded) return setOutcome("loaded");
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (outcome !== "failed") return waiting;
    return (
      <p class="panel" role="alert">
        Part of the page did not load.{" "}
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    );
  };
}
