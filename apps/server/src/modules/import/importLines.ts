import type { Context } from '../../platform/context';
import { type Ad, readAd } from './ad';
import type { Line } from './lines';
import { publishAds } from './publishAds';
import { readRecord } from './record';
import { quote, RowRefusal } from './refusal';

/** Each batch is committed by itself, so an interrupted run keeps what it has done. */
const BATCH_LINES = 500;
const MAX_REPORTED_KEYS = 20;

export interface Tally {
  rows: number;
  imported: number;
  present: number;
  refused: number;
}

interface Reporter {
  warn(message: string): void;
  progress(tally: Tally): void;
}

export async function importLines(
  context: Context,
  lines: AsyncIterable<Line>,
  { warn, progress }: Reporter,
): Promise<Tally> {
  const tally: Tally = { rows: 0, imported: 0, present: 0, refused: 0 };
  const batch: Ad[] = [];
  const reportedKeys = new Set<string>();

  function take(line: Line): void {
    const record = readRecord(line);
    if (!record) return;

    for (const key of record.unknownKeys) {
      if (reportedKeys.has(key) || reportedKeys.size === MAX_REPORTED_KEYS) continue;
      reportedKeys.add(key);
      warn(`line ${line.number}: note: the field ${quote(key)} is unknown and ignored throughout`);
    }

    const { ad, unplaced } = readAd(record.fields);
    if (unplaced) {
      const cause = `${quote(unplaced)} is not one known ward or district there`;
      warn(`line ${line.number}: note: ${cause}; kept the rest of the location`);
    }
    batch.push(ad);
  }

  async function flush(): Promise<void> {
    const ads = batch.splice(0);
    const imported = await publishAds(context, ads);
    tally.imported += imported;
    tally.present += ads.length - imported;

    const rowsBefore = tally.rows;
    tally.rows = tally.imported + tally.present + tally.refused;
    if (tally.rows > rowsBefore) progress(tally);
  }

  for await (const line of lines) {
    try {
      take(line);
    } catch (error) {
      if (!(error instanceof RowRefusal)) throw error;
      tally.refused += 1;
      warn(`line ${line.number}: refused: ${error.message}`);
    }
    if (line.number % BATCH_LINES === 0) await flush();
  }
  await flush();
  return tally;
}
