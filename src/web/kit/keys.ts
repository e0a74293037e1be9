import { useLayoutEffect, useRef } from 'preact/hooks';

const TYPED_IN = 'input:not([type=radio], [type=range]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a, summary';
const STEPPED = '[type=radio], [type=range]';

/**
 * The control that was last clicked. It keeps the focus, but keys still go to the game. Keys work
 * a control only if the player reached it with Tab.
 */
let clicked: Element | null = null;

/**
 * Listens to the keys that are meant for the game: not those with a modifier, typed in a field,
 * working a control, or pressed while a dialog is open. `act` returns whether it used the key.
 */
export function useKeys(act: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const press = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') clicked = null;
      if (!isForGame(event) || !latest.current(event)) return;
      event.preventDefault();
      // Some browsers would still press it when Space comes up.
      if (event.key === ' ' && isClicked(event.target)) event.target.blur();
    };
    const point = ({ target }: PointerEvent): void => {
      const control = (target as Element).closest(`${PRESSABLE}, label, input`);
      // A dialog gives the focus back to the button that opened it.
      if (!(target as Element).closest('dialog')) clicked = control;
    };
    addEventListener('keydown', press, options);
    addEventListener('pointerdown', point, options);
    return () => listening.abort();
  }, []);
}

function isClicked(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && clicked?.contains(target) === true;
}

function isForGame(event: KeyboardEvent): boolean {
  const { ctrlKey, altKey, metaKey, shiftKey, defaultPrevented, target, key } = event;
  if (ctrlKey || altKey || metaKey || shiftKey || defaultPrevented) return false;
  if (document.querySelector('dialog[open]')) return false;
  if (!(target instanceof Element)) return true;
  if (target.closest(TYPED_IN)) return false;
  const isWorking = target.closest(key === ' ' || key === 'Enter' ? PRESSABLE : STEPPED);
  return !isWorking || isClicked(target);
}

/** The letter on the key. With another script or an input method, it is the QWERTY letter there. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string | undefined {
  const typed = /^[ -~]$/.test(key) ? key : code.replace(/^Key/, '');
  return /^[a-z]$/i.test(typed) ? typed.toLowerCase() : undefined;
}
