export const MILLION = 1_000_000;

/** An amount as a seller would round it: two digits, or three from a hundred million. */
export function askingPrice(amount: number): number {
  const digits = amount >= 100 * MILLION ? 3 : 2;
  return Math.round(Number(amount.toPrecision(digits)));
}

export function capitalize(text: string): string {
  // "iPhone" and "iPad" keep their small first letter.
  return /^i[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the parts that apply with commas. */
export function phrase(...parts: (string | false | undefined)[]): string {
  return capitalize(parts.filter(Boolean).join(', '));
}
