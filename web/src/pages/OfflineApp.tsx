import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../net/api";
import { SERVER } from "../net/place";
import { transport } from "../net/transport";
import { save } from "../offline/files";
import { HashLocation, translateLinks } from "../offline/HashLocation";
import { startInstalling } from "../offline/installing";
import css from "../offline/offline.module.css";
import { whyUnsupported } from "../offline/python";
import { Preparing } from "../offline/Readiness";
import { useStatus } from "../offline/status";
import { workerTransport } from "../offline/workerTransport";
import { Button } from "../ui/Button";
import { Frame } from "../ui/Frame";
import { DeadEnd, Screen } from "../ui/Screen";
import { SITE_NAME } from "../ui/site";
import { Pages } from "./App";

const NEEDS_PEOPLE =
  /^\/(link|seat|match|people|leaderboard|daily|challenge|tournaments|clubs)(\/|$)/;
const FAILURES = {
  storage:
    "This browser will not let Spades store anything, so no game could be saved. Allow this site to store data, or leave private browsing.",
  start:
    "Spades could not be loaded. Check your connection. If that is fine, this browser may be too old or low on memory.",
  crash: "Spades has stopped, perhaps for lack of memory. Every move that you saw is saved.",
};
const STORAGE = {
  full: "This device’s storage is full. Free some space, and play goes on.",
  failed: "The browser is refusing to save. Play goes on when it will.",
};
const NOTICE_MS = 5000;

/** The page as a static site: the same addresses after a `#`, answered by a worker. */
export function offlineApp() {
  translateLinks();
  const unsupported = whyUnsupported();
  if (unsupported) return <Stopped reason={unsupported} />;
  const installed = startInstalling();
  // On a first visit the worker waits, or it would download its files a second time.
  const ready = navigator.serviceWorker?.controller ? Promise.resolve() : installed;
  Object.assign(transport, workerTransport(ready));
  return (
    <HashLocation>
      <Frame>
        <Page />
      </Frame>
      <Notices />
    </HashLocation>
  );
}

function Page() {
  const status = useStatus();
  const { path } = useLocation();
  if (status.failure) return <Stopped reason={FAILURES[status.failure]} />;
  if (NEEDS_PEOPLE.test(path)) return <NeedsPeople />;
  if (path === "/privacy") return <Privacy />;
  if (path === "/" || status.started) return <Pages />;
  return (
    <main class={css.starting}>
      <Preparing status={status} />
    </main>
  );
}

function Notices() {
  const { storage } = useStatus();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    // A link to an export has no server to answer it.
    const download = (event: MouseEvent) => {
      const link = (event.target as Element).closest?.('a[href^="/api/"]');
      if (!link) return;
      event.preventDefault();
      request(link.getAttribute("href") ?? "").then(
        (file) => save(file as File),
        (error: Error) => {
          setFailure(error.message);
          setTimeout(() => setFailure(undefined), NOTICE_MS);
        },
      );
    };
    addEventListener("click", download);
    return () => removeEventListener("click", download);
  }, []);
  const notice = failure ?? (storage && STORAGE[storage]);
  return <div role="status">{notice && <p class="toast">{notice}</p>}</div>;
}

function ToServer() {
  return SERVER ? (
    <a class="button" href={SERVER}>
      Play online
    </a>
  ) : null;
}

function Stopped({ reason }: { reason: string }) {
  return (
    <main class={`${css.starting} stack`}>
      <h1>{SITE_NAME}</h1>
      <p role="alert">{reason}</p>
      <div class="button-row">
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        <ToServer />
      </div>
    </main>
  );
}

function NeedsPeople() {
  return (
    <Screen title="Only online" back={null}>
      <DeadEnd reason="That needs other people, and this copy of Spades runs on your device alone.">
        <a class="button primary" href="/">
          Go to the home page
        </a>
        <ToServer />
      </DeadEnd>
    </Screen>
  );
}

function Privacy() {
  return (
    <Screen title="Privacy" back="/me">
      <div class="narrow-page panel stack">
        <p>
          This copy of {SITE_NAME} runs on your device. Your games, reviews, scorepads and settings
          are kept in this browser and sent nowhere. It sets no cookie, shows no ads, and loads
          nothing from other sites.
        </p>
        <p>
          Whoever hosts its files can see your internet address when you download them, and when the
          page looks for a new release.
        </p>
        <p>
          Under <a href="/me">You</a>, you can export everything, or erase it at once.
        </p>
      </div>
    </Screen>
  );
}
