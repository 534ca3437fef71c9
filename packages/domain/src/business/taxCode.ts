const WEIGHTS = [31, 29, 23, 19, 17, 13, 7, 5, 3];

/** Ten digits, of which the last checks the others, and perhaps a branch from 001 to 999. */
export function isValidTaxCode(text: string): boolean {
  const compact = text.normalize('NFKC').replace(/[\s.\p{Pd}]/gu, '');
  if (!/^\d{10}((?!000)\d{3})?$/.test(compact)) return false;

  const sum = WEIGHTS.reduce((total, weight, index) => total + weight * Number(compact[index]), 0);
  return 10 - (sum % 11) === Number(compact[9]);
}
