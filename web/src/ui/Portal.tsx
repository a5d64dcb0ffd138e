import { type ComponentChildren, createPortal } from "preact";

/** For a dialog opened from the cloth, whose colours it would otherwise inherit. */
export function Portal({ children }: { children: ComponentChildren }) {
  return createPortal(children, document.body);
}
