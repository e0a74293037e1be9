import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '#locales/page';
import { ICONS, IconButton } from './button.tsx';
import { say } from './settings.ts';
import './styles/dialog.css';

export interface Closable {
  readonly onClose: () => void;
}

interface DialogProps extends Closable {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is rendered: a sheet on a phone, a card elsewhere. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removing, gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  const closeOnBackdrop = ({ target }: Event): void => {
    if (target === element.current) onClose();
  };
  return (
    <dialog ref={element} aria-labelledby={titleId} onCancel={onClose} onClick={closeOnBackdrop}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton label={say(commonText).close} icon={ICONS.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
