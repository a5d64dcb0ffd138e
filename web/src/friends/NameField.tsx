import type { Connection } from "../net/connection";
import { NameInput } from "../ui/NameInput";

export function NameField({ connection, name }: { connection: Connection; name: string }) {
  async function rename(name: string) {
    const reply = await connection.send({ type: "rename", name });
    if (reply.type === "refused") throw new Error(reply.reason);
  }
  return <NameInput name={name} onSave={rename} />;
}
