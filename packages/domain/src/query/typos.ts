const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Every word that one slip makes of this one: a letter left out, added, changed or swapped. */
export function oneSlipFrom(word: string): string[] {
  const slips = [...word, ''].flatMap((letter, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at + 1)];
    return [
      head + tail,
      head + tail.slice(0, 1) + letter + tail.slice(1),
      ...LETTERS.flatMap((other) => [head + other + tail, head + other + letter + tail]),
    ];
  });
  return [...new Set(slips)].filter((slip) => slip !== word && slip !== '');
}

/** Whether at most `slips` such slips turn one word into the other. */
export function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  if (a[0] === b[0]) return isWithinSlips(a.slice(1), b.slice(1), slips);

  const skipping = (inA: number, inB: number) =>
    isWithinSlips(a.slice(inA), b.slice(inB), slips - 1);
  const isSwap = a[0] === b[1] && a[1] === b[0];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwap && skipping(2, 2));
}
