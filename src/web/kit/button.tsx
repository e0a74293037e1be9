import type { VNode } from 'preact';
import { Icon } from './icon.tsx';

export interface ButtonProps {
  readonly label: string;
  readonly icon?: string;
  /** Shows the icon alone. The label is still its name and tooltip. */
  readonly iconOnly?: boolean;
  /** One `primary` a screen; `quiet` has no surface; `listed` is a line of a menu. */
  readonly look?: 'plain' | 'primary' | 'quiet' | 'listed';
  /** Makes it a link. */
  readonly href?: string;
  readonly submit?: boolean;
  /** It keeps the focus, so that a keyboard doesn't lose its place. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly onClick?: () => void;
}

export function Button(props: ButtonProps): VNode {
  const { label, icon, iconOnly, look = 'plain', href, submit, disabled, pressed, onClick } = props;
  const shared = {
    class: `button ${look}${iconOnly ? ' icon-only' : ''}`,
    ...(iconOnly && { 'aria-label': label, title: label }),
    onClick: (event: Event) => (disabled ? event.preventDefault() : onClick?.()),
    children: [icon && <Icon path={icon} />, !iconOnly && <span>{label}</span>],
  };
  if (href) return <a href={href} {...shared} />;
  return (
    <button
      type={submit ? 'submit' : 'button'}
      aria-disabled={disabled}
      aria-pressed={pressed}
      {...shared}
    />
  );
}
