import { useState } from "preact/hooks";
import type { Connection } from "./connection";
import type { ClientMessage } from "./messages";

/** Resolves to whether the server did as asked. */
export type Send = (command: ClientMessage) => Promise<boolean>;

/** Sends commands, and keeps the reason for the latest one's refusal, to show beside its control. */
export function useCommands(connection: Connection): [send: Send, refusal: string | undefined] {
  const [refusal, setRefusal] = useState<string>();
  async function send(command: ClientMessage) {
    const reply = await connection.send(command);
    setRefusal(reply.type === "refused" ? reply.reason : undefined);
    return reply.type !== "refused";
  }
  return [send, refusal];
}
