import type { Hint, HintChoice } from "../net/messages";
import { Button } from "../ui/Button";
import { CardText } from "../ui/Card";
import "./coach.css";

const CHOICES_SHOWN = 4;
const percent = (chance: number) => `${Math.round(chance * 100)}%`;

export function HintPanel({ hint, onClose }: { hint: Hint | "thinking"; onClose(): void }) {
  return (
    <section class="prompt hint" aria-label="Hint">
      <Button kind="quiet" icon="close" aria-label="Close hint" onClick={onClose} />
      {hint === "thinking" ? (
        <p class="reason muted">Thinking…</p>
      ) : (
        <>
          <p class="reason">{hint.reason}</p>
          <ol class="hint-choices" aria-label="Choices, best first">
            {hint.choices.slice(0, CHOICES_SHOWN).map((choice, rank) => (
              <Weighed key={choice.label} choice={choice} best={rank === 0} />
            ))}
          </ol>
          {hint.trick_chances && <Chances tricks={hint.trick_chances} nil={hint.nil_chance} />}
        </>
      )}
    </section>
  );
}

function Weighed({ choice, best }: { choice: HintChoice; best: boolean }) {
  const cost = choice.cost < 0.5 ? "a little worse" : `−${Math.round(choice.cost)} pts`;
  return (
    <li title={`${percent(choice.win_chance)} to win the game`}>
      <b>
        {choice.cards.length
          ? choice.cards.map((card) => <CardText key={card} card={card} />)
          : choice.label}
      </b>{" "}
      <span>{best ? "best" : choice.close ? "as good" : cost}</span>
    </li>
  );
}

function Chances({ tricks, nil }: { tricks: number[]; nil: number | null }) {
  const likeliest = Math.max(...tricks);
  const shown = [...tricks.entries()].filter(([, chance]) => chance >= 0.005);
  return (
    <figure class="chances">
      <figcaption>
        Tricks you may take
        {nil !== null && (
          <span>
            Nil makes <b>{percent(nil)}</b>
          </span>
        )}
      </figcaption>
      <ol>
        {shown.map(([count, chance]) => (
          <li key={count} style={{ "--share": chance / likeliest }}>
            <b>{count}</b>
            <i />
            <span class="sr-only"> tricks: </span>
            <span>{percent(chance)}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
