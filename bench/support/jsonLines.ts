import { createReadStream, createWriteStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';

export async function writeJsonLines(
  file: string,
  records: Iterable<object> | AsyncIterable<object>,
): Promise<void> {
  await pipeline(async function* () {
    for await (const record of records) yield `${JSON.stringify(record)}\n`;
  }, createWriteStream(file));
}

export async function* readJsonLines<Record>(file: string): AsyncGenerator<Record> {
  const lines = createInterface({ input: createReadStream(file) });
  for await (const line of lines) yield JSON.parse(line);
}
