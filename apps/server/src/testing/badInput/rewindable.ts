import { sql } from 'drizzle-orm';
import { type Database, databaseOver } from '../../platform/database/database';

class Undo extends Error {}

/** Runs `work` on a database that is one transaction, of which nothing is kept. */
export async function withoutTrace<Result>(
  outer: Database,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  let outcome: Promise<Result> | undefined;
  await outer
    .transaction(async () => {
      outcome = work(
        databaseOver({ root: outer.db(), listen: outer.listen, close: async () => {} }),
      );
      await outcome;
      throw new Undo();
    })
    .catch((error) => {
      if (!(error instanceof Undo)) throw error;
    });
  return outcome ?? Promise.reject(new Error('The transaction did not start'));
}

let marks = 0;

/** Runs `work`, and then puts every row of such a database back, the rate limits' too. */
export async function rewinding<Result>({ db }: Pick<Database, 'db'>, work: () => Promise<Result>) {
  const mark = `mark_${++marks}`;
  await db().execute(sql.raw(`savepoint ${mark}`));
  try {
    return await work();
  } finally {
    await db().execute(sql.raw(`rollback to ${mark}`));
    await db().execute(sql.raw(`release ${mark}`));
  }
}

/** Makes the checks that would have waited for a commit. */
export async function checkConstraints({ db }: Pick<Database, 'db'>): Promise<void> {
  await db().execute(sql`set constraints all immediate`);
  await db().execute(sql`set constraints all deferred`);
}
