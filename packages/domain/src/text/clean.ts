/** Control characters and lone surrogates, which PostgreSQL or JSON cannot hold. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}]/gu;

/** Unseen characters that come with pasted text. The zero-width joiner stays: emoji need it. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** One line as it is stored and measured: composed Unicode and single spaces. */
export function cleanLine(text: string): string {
  return cleanParagraphs(text).replace(/\s+/g, ' ');
}

/** The same for long text, which keeps its line breaks. */
export function cleanParagraphs(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(UNPRINTABLE, '')
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .trim();
}
