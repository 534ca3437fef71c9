import type { KeyboardEvent } from 'react';

/** Safari ends a composition before its last key arrives, and marks that key only by this code. */
const IME_KEY_CODE = 229;

/** Whether a key belongs to an input method, such as Telex, rather than to the page. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
}

/** Keeps the Enter that ends a composition from also sending the form. */
export function ignoreComposingEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
}
