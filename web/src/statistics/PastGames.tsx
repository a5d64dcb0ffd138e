import { useState } from "preact/hooks";
import { call } from "../net/api";
import type { PastGames as Page } from "../net/messages";
import { Button } from "../ui/Button";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { Game } from "./Items";

const SHOWN_AT_FIRST = 5;

/** A game that ends meanwhile pushes the rest down, so a page may begin with some already here. */
export function joined(here: Page, next: Page): Page {
  const known = new Set(here.games.map(({ id }) => id));
  const games = [...here.games, ...next.games.filter(({ id }) => !known.has(id))];
  return { games, older: next.older };
}

/** The latest few, and a button that shows more of them, and then fetches older ones. */
export function PastGames({ latest }: { latest: Page }) {
  const [act, refusal] = useAction();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [fetched, setFetched] = useState<Page & { skip: number }>();
  const { games, older } = fetched ? joined(latest, fetched) : latest;
  const showMore = () =>
    act(async () => {
      if (games.length > shown) return setShown(shown * 3);
      const skip = fetched?.skip ?? games.length;
      const next = await call("GET /api/record/games", { skip });
      setFetched({ ...joined({ games, older }, next), skip: skip + next.games.length });
      setShown(Infinity);
    });
  return (
    <>
      <ol class="item-list">
        {games.slice(0, shown).map((game) => (
          <Game key={game.id} game={game} />
        ))}
      </ol>
      {(games.length > shown || older > 0) && <Button onClick={showMore}>Show older games</Button>}
      <Refusal reason={refusal} />
    </>
  );
}
