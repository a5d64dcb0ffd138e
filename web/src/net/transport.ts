import { PROTOCOL } from "./messages";
import { type Listener, ReconnectingSocket } from "./socket";

/** Carries one table's messages. */
export interface Channel {
  /** False if it cannot be sent just now. */
  send(text: string): boolean;
  close(): void;
}

export interface Transport {
  fetch(path: string, init?: RequestInit): Promise<Response>;
  open(tableId: string, listener: Listener): Channel;
}

/** The way to the server. The static site puts its worker here before anything is shown. */
export const transport: Transport = {
  fetch: (path, init) => fetch(path, init),
  open(tableId, listener) {
    const origin = location.origin.replace(/^http/, "ws");
    const address = `${origin}/api/tables/${tableId}/socket?protocol=${PROTOCOL}`;
    return new ReconnectingSocket(address, listener);
  },
};
