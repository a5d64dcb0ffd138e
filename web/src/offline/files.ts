import type { Problem } from "../net/messages";
import { transport } from "../net/transport";

const KEPT_MS = 60_000;

/** Hands the worker's answer to the browser as a download. */
export async function save(path: string, init?: RequestInit): Promise<void> {
  const response = await transport.fetch(path, init);
  if (!response.ok) throw new Error(((await response.json()) as Problem).error);
  const link = document.createElement("a");
  // With no type of its own, a phone would take a .pbn for text and rename it.
  const file = new Blob([await response.blob()], { type: "application/octet-stream" });
  link.href = URL.createObjectURL(file);
  link.download = response.headers.get("file-name") ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
