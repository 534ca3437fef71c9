/** Control characters and lone surrogates, which PostgreSQL or JSON cannot hold. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}]/gu;

/** One line as it is stored and measured: composed Unicode and single spaces. */
export function cleanLine(text: string): string {
  return cleanParagraphs(text).replace(/\s+/g, ' ');
}

/** The same for long text, which keeps its line breaks. */
export function cleanParagraphs(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '').normalize('NFC').trim();
}
