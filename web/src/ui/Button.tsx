import type { ComponentProps } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ComponentProps<"button">, "class" | "icon"> & {
  kind?: "primary" | "plain" | "quiet" | "danger";
  /** A button with an icon and no children needs an `aria-label`, which is also its tooltip. */
  icon?: IconName;
  class?: string;
};

export function Button({ kind = "plain", icon, class: extra, children, ...rest }: Props) {
  const iconOnly = children === undefined;
  return (
    <button
      type="button"
      class={classes("button", kind, iconOnly && "icon-only", extra)}
      title={iconOnly ? rest["aria-label"] : undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
