import { PROTOCOL } from "./messages";
import { type Listener, ReconnectingSocket, socketAddress } from "./socket";

/** Milliseconds. A weak signal can leave a request hanging for minutes. */
const ANSWER_WITHIN = 20_000;

/** Carries one table's messages. */
export interface Channel {
  /** False if it cannot be sent just now. */
  send(text: string): boolean;
  close(): void;
}

export interface Transport {
  fetch(path: string, init?: RequestInit): Promise<Response>;
  /** `seen` says what the page has been shown, for the table to go on from if it is lost. */
  open(tableId: string, listener: Listener, seen: () => string | undefined): Channel;
}

/** The way to the server. The static site puts its worker here before anything is shown. */
export const transport: Transport = {
  fetch(path, init) {
    // A file takes as long as it takes to send, or to make.
    const slow = init?.body instanceof Blob || path.endsWith("/export");
    const signal = slow ? null : AbortSignal.timeout(ANSWER_WITHIN);
    return fetch(path, { ...init, signal });
  },
  open(tableId, listener, seen) {
    const address = socketAddress(`/api/tables/${tableId}/socket?protocol=${PROTOCOL}`);
    return new ReconnectingSocket(() => (seen() ? `${address}&seen=${seen()}` : address), listener);
  },
};
