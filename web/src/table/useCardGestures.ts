import { useEffect, useRef, useState } from "preact/hooks";

/** How far a pointer moves, in pixels, before a press becomes a drag or a slide. */
const SLOP = 10;
/** A drag this long plays its card, even where it ends over the hand. */
const FLICK = 70;

interface Gesture {
  card: string;
  touch: boolean;
  x: number;
  y: number;
  moved: "no" | "sliding" | "dragging";
}

export interface Drag {
  card: string;
  x: number;
  y: number;
}

interface Options {
  /** The cards that may be lifted and dragged. A press on any other is passed straight on. */
  movable: readonly string[];
  onPress(card: string): void;
}

const cardAt = (target: EventTarget | null) =>
  (target as Element | null)?.closest<HTMLElement>("[data-card]")?.dataset.card;

/**
 * A click presses a card. A finger lifts it first, may slide along the hand to the one it meant,
 * and presses with a second tap. Either may drag it towards the table.
 */
export function useCardGestures({ movable, onPress }: Options) {
  const gesture = useRef<Gesture | null>(null);
  const [lifted, setLifted] = useState<string | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const idle = movable.length === 0;
  useEffect(() => {
    if (idle) setLifted(null);
  }, [idle]);

  const end = () => {
    gesture.current = null;
    setDrag(null);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const card = cardAt(event.target);
      if (!card || event.button !== 0 || !event.isPrimary) return;
      const touch = event.pointerType !== "mouse";
      gesture.current = { card, touch, x: event.clientX, y: event.clientY, moved: "no" };
      (event.target as Element).setPointerCapture(event.pointerId);
    },

    onPointerMove(event: PointerEvent) {
      const now = gesture.current;
      if (!now || !event.isPrimary) return;
      const [x, y] = [event.clientX - now.x, event.clientY - now.y];
      const rising = -y > (now.moved === "sliding" ? 3 * SLOP : SLOP);
      if (now.moved === "dragging" || (rising && movable.includes(now.card))) {
        now.moved = "dragging";
        setDrag({ card: now.card, x, y });
      } else if (now.touch && !rising && (now.moved === "sliding" || Math.abs(x) > SLOP)) {
        const under = cardAt(document.elementFromPoint(event.clientX, now.y));
        now.moved = "sliding";
        if (!under || !movable.includes(under)) return;
        if (under !== now.card) Object.assign(now, { card: under, x: event.clientX });
        setLifted(under);
      }
    },

    onPointerUp(event: PointerEvent) {
      const now = gesture.current;
      if (!now || !event.isPrimary) return;
      if (now.moved === "dragging") {
        const hand = (event.currentTarget as Element).getBoundingClientRect();
        const rise = now.y - event.clientY;
        if (rise > FLICK || (rise > 3 * SLOP && event.clientY < hand.top)) onPress(now.card);
      } else if (now.moved === "no" && now.touch) {
        if (movable.includes(now.card) && lifted !== now.card) setLifted(now.card);
        else onPress(now.card);
      } else if (now.moved === "no") {
        // The click that follows knows whether it is the second of a double click.
        return;
      }
      end();
    },

    onPointerCancel: end,

    onClick(event: MouseEvent) {
      const card = cardAt(event.target);
      // Keyboards and screen readers click with no pointer, and so with a count of 0.
      const single = event.detail === 0 || (event.detail === 1 && gesture.current?.card === card);
      if (card && single) onPress(card);
      end();
    },
  };
  return { lifted, drag, handlers };
}
