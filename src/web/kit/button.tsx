import type { VNode } from 'preact';

/** An icon is the path of a line drawing on a 24 by 24 grid. A feature may bring its own. */
export const ICONS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  plus: 'M12 5v14M5 12h14',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  replay: 'M4 4v4.5h4.5M4.3 8.5A8.5 8.5 0 1 1 3.5 13M10.5 9v6l5-3z',
  branch: 'M6 4v16M6 15c0-5 6-6 13-6M15 5l4 4-4 4',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01',
  people:
    'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18.5 15c2 1 3 3 3 5',
  settings:
    'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  upload: 'M12 15V4M8 8l4-4 4 4M5 20h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1 1-1.1 1.8M12 17h.01',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
} as const;

export function Icon({ path }: { readonly path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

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

/** A button that is only an icon, with no surface: a tool in a bar, or an action on a row. */
export function IconButton(props: ButtonProps): VNode {
  return <Button look="quiet" iconOnly {...props} />;
}
