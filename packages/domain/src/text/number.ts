/** Groups thousands with dots and writes decimals after a comma: 1.234,5. */
export function formatNumber(value: number): string {
  const [whole = '', fraction] = String(value).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, '.');
  return fraction ? `${grouped},${fraction}` : grouped;
}

export function digitsOnly(text: string): string {
  return text.normalize('NFKC').replace(/\D/g, '');
}

/** Reads "45.000", "45,000", "45 000", "52,5" or "1.250,5". Anything else is null. */
export function parseNumber(text: string): number | null {
  const typed = text.normalize('NFKC').trim();
  const grouped = /^([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(typed);
  if (grouped) return Number(`${digitsOnly(grouped[1] ?? '')}.${grouped[3] ?? 0}`);
  return /^\d+([.,]\d+)?$/.test(typed) ? Number(typed.replace(',', '.')) : null;
}
