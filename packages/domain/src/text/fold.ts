/** A search key: lower case, no accents, and plain forms of "m²" and styled letters. */
export function foldText(text: string): string {
  return (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      // Neither đ nor its Icelandic look-alike ð decomposes.
      .replace(/[đð]/g, 'd')
  );
}

/** The folded words of a text. Punctuation and emoji only separate them. */
export function foldWords(text: string): string[] {
  return foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function slugify(text: string): string {
  return (foldText(text).match(/[a-z0-9]+/g) ?? []).join('-');
}
