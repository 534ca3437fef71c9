import type pg from 'pg';
import { readJsonLines } from '../support/jsonLines';
import { LISTINGS_PER_SELLER, PHOTO_COUNT, type Row } from './corpus';

const BATCH_SIZE = 2000;

async function insertRows(client: pg.Client, rows: Row[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((name) => name !== 'names');
  if (columns.length === 0) return;
  await client.query(
    `insert into listings (${columns}) select ${columns} from json_populate_recordset(null::listings, $1)`,
    [JSON.stringify(rows)],
  );
}

/** Writes the corpus into a migrated, empty database. The product then indexes it. */
export async function loadPostgres(client: pg.Client, corpus: string, count: number) {
  await client.query(
    `insert into users (full_name, created_at) select 'Người bán', now() from generate_series(1, $1)`,
    [Math.ceil(count / LISTINGS_PER_SELLER)],
  );
  await client.query(
    `insert into photos (id, user_id, width, height, widths, created_at)
     select n, 1, 1280, 960, '{320,640,1280}', now() from generate_series(1, $1) as n`,
    [PHOTO_COUNT],
  );

  const batch: Row[] = [];
  for await (const row of readJsonLines<Row>(corpus)) {
    if (batch.push(row) === BATCH_SIZE) await insertRows(client, batch.splice(0));
  }
  await insertRows(client, batch);
}
