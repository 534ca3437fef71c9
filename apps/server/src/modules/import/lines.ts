export const MAX_LINE_BYTES = 256 * 1024;

const NEWLINE = 0x0a;

export interface Line {
  /** From 1, as an editor shows it. */
  number: number;
  /** Null for a line over the limit, which is never held in memory. */
  bytes: Buffer | null;
}

/** Node's readline is not used because it buffers a line of any length. */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let number = 0;
  let pending: Buffer | null = Buffer.alloc(0);
  const extended = (piece: Buffer) =>
    pending && pending.length + piece.length <= MAX_LINE_BYTES
      ? Buffer.concat([pending, piece])
      : null;

  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield { number: ++number, bytes: extended(chunk.subarray(start, end)) };
      pending = Buffer.alloc(0);
      start = end + 1;
    }
    pending = extended(chunk.subarray(start));
  }
  if (pending?.length !== 0) yield { number: ++number, bytes: pending };
}
