import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { post } from "../net/api";
import type { TableId } from "../net/messages";
import { Button } from "../ui/Button";
import { Refusal } from "../ui/Refusal";
import { Problem, Screen } from "../ui/Screen";
import "../friends/friends.css";

/** `/seat#TOKEN`. It waits for a press, so that merely opening the link spends nothing. */
export function SeatLinkPage() {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  if (location.hash.length < 2) {
    return <Problem title="Move your seat">Part of this link is missing. Copy it again.</Problem>;
  }

  async function take() {
    if (busy) return;
    setBusy(true);
    try {
      const { id } = await post<TableId>("/api/seat-links", { token: location.hash.slice(1) });
      route(`/t/${id}`, true);
    } catch (problem) {
      setRefusal((problem as Error).message);
      setBusy(false);
    }
  }

  return (
    <Screen title="Move your seat">
      <div class="panel stack seat-link">
        <p>
          This link brings your seat, with your cards, to this device. The one that you were playing
          on can still watch.
        </p>
        <Button kind="primary" icon="phone" onClick={take}>
          Play on this device
        </Button>
        <Refusal reason={refusal} />
      </div>
    </Screen>
  );
}
