import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { offerFocus } from "./keys";

/** An Enter this soon after a change, or after another Enter, was meant for what came before. */
const STRAY_WITHIN = 700;

/**
 * Offers the focus to a group of controls whenever `occasion` changes and is not false. It never
 * goes straight to a control, where a stray Enter would act: an arrow key, or an unhurried Enter,
 * moves it on to the `first`. Returns the group's attributes.
 */
export function useGroupFocus(
  group: RefObject<HTMLElement | null>,
  occasion: string | boolean,
  first: () => HTMLElement | null | undefined,
) {
  const calmSince = useRef(0);
  useLayoutEffect(() => {
    calmSince.current = performance.now();
    if (occasion !== false) offerFocus(group.current);
  }, [occasion]);

  function onKeyDown(event: KeyboardEvent) {
    const enter = event.key === "Enter";
    const arrow = ["ArrowLeft", "ArrowRight"].includes(event.key) && !event.altKey;
    if (occasion === false || event.target !== group.current || !(enter || arrow)) return;
    event.preventDefault();
    event.stopPropagation();
    const now = performance.now();
    if (arrow || now - calmSince.current > STRAY_WITHIN) first()?.focus();
    calmSince.current = now;
  }

  return { tabIndex: -1, onKeyDown };
}
