import { useLayoutEffect, useRef } from 'preact/hooks';

const FIELDS = 'input, textarea, select, [contenteditable]';
const PRESSABLE = 'button, a, summary';

/**
 * Listens to the keys that are meant for the game: not those with a modifier, typed in a field,
 * pressing a button, or pressed while a dialog is open. `act` returns whether it used the key.
 */
export function useKeys(act: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (isForGame(event) && latest.current(event)) event.preventDefault();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

function isForGame(event: KeyboardEvent): boolean {
  const { ctrlKey, altKey, metaKey, shiftKey, defaultPrevented, target, key } = event;
  if (ctrlKey || altKey || metaKey || shiftKey || defaultPrevented) return false;
  const taken = key === ' ' || key === 'Enter' ? `${FIELDS}, ${PRESSABLE}` : FIELDS;
  if (target instanceof Element && target.closest(taken)) return false;
  return !document.querySelector('dialog[open]');
}

/** The letter on the key. Other scripts and input methods give none, and then its place decides. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string | undefined {
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}
