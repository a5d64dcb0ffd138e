import { useState } from "preact/hooks";
import type { SetState } from "../net/messages";
import { Button } from "../ui/Button";
import { ShareText } from "../ui/ShareText";
import { Reach } from "./Challenges";
import { shareLine } from "./words";

export function ShareResult({ set, streak }: { set: SetState; streak: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        kind="primary"
        class="loud"
        icon="share"
        disabled={set.waiting}
        onClick={() => setOpen(true)}
      >
        Share your result
      </Button>
      {open && (
        <ShareText
          title="Share your result"
          label="Your result"
          text={shareLine(set, streak)}
          onClose={() => setOpen(false)}
        >
          <p class="muted small">It gives away no card, bid or score.</p>
          <Reach reach={set.reach} />
        </ShareText>
      )}
    </>
  );
}
