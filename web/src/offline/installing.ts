/** The page's side of the service worker: the first download, and updates. */

import { FALLBACK, RELEASE } from "../net/place";
import type { DownloadNews, ServiceWorkerAnswers } from "./messages";
import { report, status } from "./status";

const SCOPE = new URL(".", location.href).href;
const WAKE_EVERY = 5000;
let wokenAt = 0;
let registration: ServiceWorkerRegistration | undefined;

function ask<Ask extends keyof ServiceWorkerAnswers>(worker: ServiceWorker, what: Ask) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(what, [port2]);
  return new Promise<ServiceWorkerAnswers[Ask]>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Whether it got there, rather than failing to install. */
function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    const check = () => {
      if (worker.state === state || worker.state === "redundant") resolve(worker.state === state);
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

async function watchForUpdate({ active, installing, waiting }: ServiceWorkerRegistration) {
  if (active && (waiting || (installing && (await reaches(installing, "installed"))))) {
    report({ update: true });
  }
}

/** It answers for the server's pages only once it is active. */
async function leaveFallback(address: string) {
  const { installing, waiting } = await navigator.serviceWorker.register(address);
  const worker = installing ?? waiting;
  if (worker) await reaches(worker, "activated");
}

/** Downloads what the cache lacks. Resolves when the game's files can be read, or never will be. */
export async function keep(): Promise<void> {
  report({ kept: "checking", download: undefined });
  const failed = () => report({ kept: status.kept === "full" ? "full" : "network" });
  try {
    // On a weak signal, registering again would wait behind the browser's look for an update.
    const known = await navigator.serviceWorker.getRegistration();
    const found =
      known?.scope === SCOPE && known.active
        ? known
        : await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration = found;
    found.onupdatefound = () => watchForUpdate(found);
    watchForUpdate(found);
    const worker = found.active ?? found.waiting ?? found.installing;
    if (!worker || !(await reaches(worker, "activated"))) return failed();
    const { version, complete } = await ask(worker, "complete");
    // The site changed between this page and its download. No game has been opened yet.
    const mixed = version !== RELEASE && navigator.serviceWorker.controller && !status.started;
    if (complete && mixed) return location.reload();
    if (complete && FALLBACK) await leaveFallback(FALLBACK).catch(() => {});
    if (complete) report({ kept: "yes" });
    else failed();
  } catch (error) {
    const unreachable = navigator.serviceWorker && error instanceof TypeError;
    report({ kept: unreachable ? "network" : "unsupported" });
  }
}

/** Firefox ends a service worker a minute after its latest event, even in mid-download. */
function keepAwake() {
  if (Date.now() - wokenAt < WAKE_EVERY) return;
  wokenAt = Date.now();
  (registration?.installing ?? registration?.active)?.postMessage("stay awake");
}

export function startInstalling(): Promise<void> {
  new BroadcastChannel(`spades ${SCOPE}`).onmessage = ({ data }: { data: DownloadNews }) => {
    keepAwake();
    if (status.kept === "yes") return; // A later release comes quietly.
    report("failure" in data ? { kept: data.failure } : { kept: "checking", download: data });
  };
  const lookForUpdate = () => void registration?.update().catch(() => {});
  addEventListener("online", () => (status.kept === "network" ? keep() : lookForUpdate()));
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    const install = () => {
      (offer as Event & { prompt(): void }).prompt();
      report({ install: undefined });
    };
    report({ install });
  });
  return keep().then(() => void (status.kept === "yes" && lookForUpdate()));
}

export async function update(): Promise<void> {
  const waiting = registration?.waiting;
  if (waiting && !(await ask(waiting, "take over"))) {
    throw new Error("Spades is open in another tab, perhaps in mid-hand. Close that first.");
  }
  if (waiting) await reaches(waiting, "activated");
  location.reload();
}

/** Some browsers ask the player, so this waits until there is something to keep. */
export async function askToPersist(): Promise<void> {
  const persistent = await navigator.storage?.persist?.().catch(() => false);
  report({ mayBeCleared: !persistent });
}
