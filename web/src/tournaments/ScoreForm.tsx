import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo, GameScore } from "../net/messages";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { figure, isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import css from "./forms.module.css";
import { oddScore, SIDES, type Side } from "./words";

export interface Score {
  scores: [number, number];
  winner: Side;
}

interface Props {
  game: GameInfo;
  /** Shown until something is typed. */
  from?: GameScore | null;
  /** Otherwise only a tie asks, although some rules let the lower score win. */
  asksWinner?: boolean;
  done: string;
  /** It rejects with a message for the player. */
  onDone(score: Score): Promise<unknown>;
  /** Beside the button. */
  children?: ComponentChildren;
}

/** A game's two final scores. */
export function ScoreForm({ game, from, asksWinner, done, onDone, children }: Props) {
  const [typed, type] = useState<string[]>();
  const [named, name] = useState<Side>();
  const [doubted, doubt] = useState<number>();
  const [act, refusal] = useAction();
  const texts = typed ?? from?.scores?.map(String) ?? ["", ""];
  const scores = texts.map(Number) as Score["scores"];
  const filled = texts.every(Boolean);
  const higher = filled && scores[0] !== scores[1] ? (scores[0] > scores[1] ? 0 : 1) : undefined;
  const winner = named ?? (typed || !filled ? higher : (from?.winner ?? higher));

  function enter(side: Side, text: string) {
    type(texts.map((old, place) => (place === side ? text : old)));
    name(undefined);
    doubt(undefined);
  }

  function submit(event: Event) {
    event.preventDefault();
    act(async () => {
      if (!filled) throw new Error("Enter both scores.");
      if (winner === undefined) throw new Error("The scores are tied. Say who won.");
      if (typed && doubted === undefined && oddScore(scores)) return doubt(oddScore(scores));
      await onDone({ scores, winner });
    });
  }

  return (
    <form class={css.scores} onSubmit={submit}>
      {SIDES.map((side) => (
        <label key={side}>
          <bdi>{game.sides[side].name}</bdi>
          {/* A phone's bare keypad has no minus sign. */}
          <input
            type="number"
            min={-9999}
            max={9999}
            value={texts[side]}
            onInput={(event) => enter(side, event.currentTarget.value)}
          />
        </label>
      ))}
      {filled && (asksWinner || higher === undefined || winner !== higher) && (
        <Choice
          label="Who won"
          value={winner}
          options={SIDES.map((side) => [side, isolated(game.sides[side].name)] as const)}
          onChange={name}
        />
      )}
      {doubted && (
        <p class="caution small" role="alert">
          Is {figure(doubted)} right? It looks like one digit too many.
        </p>
      )}
      <Refusal reason={refusal} />
      <footer>
        {children}
        <Button key={doubted} kind={filled && !doubted ? "primary" : "plain"} type="submit">
          {doubted ? "Yes, it’s right" : done}
        </Button>
      </footer>
    </form>
  );
}
