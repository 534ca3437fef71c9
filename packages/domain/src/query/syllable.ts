const INITIAL = '(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdghklmnprstvx])?';
const OPEN = '[aeiouy]|a[iouy]|e[ou]|i[au]|[iy]eu|o[aei]|oa[iy]|oeo|u[aeiouy]|uay|uo[iu]|uy[au]';
const CLOSED = '(?:[aeiou]|[iy]e|o[ae]|u[aeoy]|uye)(?:ch|n[gh]|[cmnpt])';
const SYLLABLE = new RegExp(`^${INITIAL}(?:${OPEN}|${CLOSED})$`);

/** Whether a word without its accents has the shape of a Vietnamese syllable. */
export function isSyllable(key: string): boolean {
  return SYLLABLE.test(key);
}
