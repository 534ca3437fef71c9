import type { KeyboardEvent } from 'react';

/** Safari ends a composition before its last key arrives, and marks that key only by this code. */
const IME_KEY_CODE = 229;

/** Whether a key belongs to an input method, such as Telex, rather than to the page. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
}
