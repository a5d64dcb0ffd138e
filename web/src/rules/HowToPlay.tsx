import type { RulesInfo } from "../net/messages";
import { Card } from "../ui/Card";
import { cardName } from "../ui/cards";
import { Dialog } from "../ui/Dialog";
import { RuleLine } from "./RuleLine";

const CONTROLS = {
  heading: "Controls",
  sentences: [
    "Mouse: click a card, or drag it to the table.",
    "Touch: tap a card to lift it, then tap it again or drag it up. Slide along the hand to lift another.",
    "Keyboard: arrows choose a card and Enter plays it. Type a number to bid, or 0 for nil.",
    "A tap or Enter moves on from a finished trick.",
  ],
};

export function HowToPlay({ rules, onClose }: { rules: RulesInfo; onClose(): void }) {
  const topTrumps = ["AS", ...rules.promoted].reverse();
  const sections = [...rules.guide, CONTROLS].filter(({ sentences }) => sentences.length);
  return (
    <Dialog title="How to play" wide onClose={onClose}>
      <div class="guide">
        <RuleLine rules={rules} />
        {rules.promoted.length > 0 && (
          <div
            class="row"
            role="img"
            aria-label={`The top trumps, highest first: ${topTrumps.map(cardName).join(", ")}`}
          >
            {topTrumps.map((card) => (
              <Card key={card} card={card} promoted={rules.promoted.includes(card)} />
            ))}
          </div>
        )}
        {sections.map(({ heading, sentences }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul>
              {sentences.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
