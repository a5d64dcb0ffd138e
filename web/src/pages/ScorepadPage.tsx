import { useState } from "preact/hooks";
import { ErrorBoundary, useLocation } from "preact-iso";
import { call } from "../net/api";
import { OFFLINE } from "../net/place";
import { HowToPlay } from "../rules/HowToPlay";
import { RuleLine } from "../rules/RuleLine";
import { CorrectDialog } from "../scorepad/CorrectDialog";
import { DealerDialog } from "../scorepad/DealerDialog";
import { HandEntry, HandWatched } from "../scorepad/InPlay";
import css from "../scorepad/pad.module.css";
import { Result, Settled } from "../scorepad/Result";
import { Scoreboard } from "../scorepad/Scoreboard";
import { Sheet } from "../scorepad/Sheet";
import { handKey } from "../scorepad/unsent";
import { usePad } from "../scorepad/usePad";
import { WatchLink } from "../scorepad/WatchLink";
import { useAwake } from "../ui/awake";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Loading, Problem, Screen } from "../ui/Screen";
import { ScorepadSetup } from "./ScorepadSetup";

const PadBanner = lazy(async () => (await import("../tournaments/Banner")).PadBanner);

type Opened = "menu" | "link" | "correct" | "setup" | "guide" | "delete" | null;

/** `/scorepad/ID`: its keeper writes on it, and anyone else watches. */
export function ScorepadPage({ id }: { id: string }) {
  const { route } = useLocation();
  const { pad, error, editor } = usePad(id);
  useAwake(Boolean(pad?.in_play));
  const [opened, open] = useState<Opened>(null);
  if (!pad) return error ? <Problem title="Scorepad">{error}</Problem> : <Loading />;
  const { in_play: hand, rules, names, dealer, arranged } = pad;
  const close = () => open(null);
  const actions = (
    <>
      {!OFFLINE && (
        <Button kind="quiet" icon="share" aria-label="Share" onClick={() => open("link")} />
      )}
      {pad.yours ? (
        <Button kind="quiet" icon="menu" aria-label="Menu" onClick={() => open("menu")} />
      ) : (
        <Button kind="quiet" icon="help" aria-label="How to play" onClick={() => open("guide")} />
      )}
    </>
  );
  return (
    <Screen title="Scorepad" back={arranged?.place.path} actions={actions}>
      <div class={css.pad} style={{ "--sides": pad.sides.length }}>
        <div class={css.top}>
          {arranged ? (
            <ErrorBoundary>
              <PadBanner {...arranged} playing={Boolean(hand) && !arranged.settled}>
                <RuleLine rules={rules} />
              </PadBanner>
            </ErrorBoundary>
          ) : (
            <RuleLine rules={rules} />
          )}
          <Scoreboard pad={pad} />
          {error && (
            <p class={`${css.caution} small`} role="alert">
              {error}
            </p>
          )}
        </div>
        <Sheet pad={pad} editor={editor} />
        {pad.winner !== null && <Result pad={pad} winner={pad.winner} />}
        {hand && arranged?.settled && <Settled place={arranged.place} />}
        {hand && pad.yours && (
          <HandEntry key={handKey(pad)} pad={pad} hand={hand} editor={editor} />
        )}
        {hand && !pad.yours && !arranged?.settled && <HandWatched pad={pad} hand={hand} />}
      </div>

      {opened === "menu" && (
        <Dialog title="Scorepad" onClose={close}>
          <div class="menu-grid">
            <Button icon="edit" onClick={() => open("correct")}>
              Correct the score
            </Button>
            <Button icon="people" onClick={() => open("setup")}>
              {arranged ? "Who deals" : "Names, dealer and rules"}
            </Button>
            <Button icon="help" onClick={() => open("guide")}>
              How to play
            </Button>
            {!arranged && (
              <>
                <a class="button" href="/scorepad">
                  <Icon name="sheet" />
                  New or earlier games
                </a>
                <Button icon="close" class="bad" onClick={() => open("delete")}>
                  Delete this scorepad
                </Button>
              </>
            )}
          </div>
        </Dialog>
      )}
      {opened === "link" && <WatchLink id={id} onClose={close} />}
      {opened === "correct" && <CorrectDialog pad={pad} editor={editor} onClose={close} />}
      {opened === "guide" && <HowToPlay rules={rules} onClose={close} />}
      {opened === "setup" && arranged && <DealerDialog pad={pad} editor={editor} onClose={close} />}
      {opened === "setup" && !arranged && (
        <Dialog title="Names, dealer and rules" onClose={close}>
          <ScorepadSetup
            rules={rules}
            seating={{ names, dealer }}
            done="Save"
            onDone={(setup) => editor()(setup).then(close)}
          />
        </Dialog>
      )}
      {opened === "delete" && (
        <Confirm
          title="Delete this scorepad?"
          yes="Delete"
          onConfirm={() =>
            call("DELETE /api/scorepads/{pad_id}", { pad_id: id }).then(() =>
              route("/scorepad", true),
            )
          }
          onClose={close}
        >
          Its hands and scores are gone for good{OFFLINE || ", and its link stops working"}.
        </Confirm>
      )}
    </Screen>
  );
}
