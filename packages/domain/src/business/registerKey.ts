/** Crockford's base 32, which has no letter that could be taken for a digit. */
export const REGISTER_KEY_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const REGISTER_KEY_LENGTH = 16;

/** Groups of four, however it was typed or pasted. */
export function normalizeRegisterKey(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
    .replace(/.{4}(?=.)/g, '$&-');
}
