const WEIGHTS = [31, 29, 23, 19, 17, 13, 7, 5, 3];

const withoutSeparators = (text: string) => text.normalize('NFKC').replace(/[\s.\p{Pd}]/gu, '');

/** Ten digits, of which the last checks the others, and perhaps a branch from 001 to 999. */
export function isValidTaxCode(text: string): boolean {
  const compact = withoutSeparators(text);
  if (!/^\d{10}((?!000)\d{3})?$/.test(compact)) return false;

  const sum = WEIGHTS.reduce((total, weight, index) => total + weight * Number(compact[index]), 0);
  return 10 - (sum % 11) === Number(compact[9]);
}

/** The one spelling that is stored and compared: digits, with a hyphen before a branch. */
export function normalizeTaxCode(text: string): string {
  return withoutSeparators(text).replace(/^(\d{10})(\d{3})$/, '$1-$2');
}

/** An individual's tax code is their personal identity number, which has no check digit. */
export function isPersonalIdNumber(text: string): boolean {
  return /^\d{12}$/.test(withoutSeparators(text));
}
