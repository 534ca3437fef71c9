import { CATEGORY, DAY_MS, HOUR_MS, MINUTE_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { savedSearchJobs } from '.';
import { sendDueAlerts } from './alerts';
import { PAUSE_AFTER_ALERT_MS } from './schedule';
import { knownMatches } from './tables';

// The clock starts at 10:00 in Vietnam.
const server = await startTestServer();
const { context } = server;
const [alertJob, sweepJob] = savedSearchJobs;

let user: Awaited<ReturnType<typeof server.signUp>>;
beforeEach(async () => {
  user = await server.signUp();
});

async function save(alert, name = 'Xe', filters = { category_id: CATEGORY.motorbike }) {
  const { id } = await server.ok('saveSearch', { filters, name, alert }, user);
  server.advance(MINUTE_MS);
  return id;
}
const setAlert = (id, alert) => server.ok('updateSavedSearch', { id, alert }, user);
const told = async () => (await server.ok('getNotifications', {}, user)).items;

/** The titles of all alerts so far, newest first, after a run at a later time. */
async function runAfter(ms = PAUSE_AFTER_ALERT_MS) {
  server.advance(ms);
  await alertJob.run(context);
  return (await told()).map(({ title }) => title);
}

test('an alert leads to its one listing, or to the search when there are more', async () => {
  const id = await save('instant');
  await server.publish(
    { title: 'Honda Vision' },
    { user_id: user.id },
    { category_id: CATEGORY.car },
  );
  await runAfter(0);
  await server.publish({}, { title: 'Yamaha Sirius' });
  expect(await runAfter(MINUTE_MS)).toHaveLength(1);
  await runAfter();

  expect(await told()).toMatchObject([
    {
      title: '2 tin mới: Xe',
      body: 'Mới nhất: Yamaha Sirius · 20 triệu',
      url: `/dashboard/saved-search?open=${id}`,
    },
    { title: '1 tin mới: Xe', kind: 'saved_search', url: '/tin/honda-vision-1' },
  ]);
});

test('a listing is told once, across overlapping runs, searches and frequencies', async () => {
  const id = await save('instant');
  await save('instant', 'Xe', { price_max: 30_000_000 });
  await server.publish({});
  await Promise.all([1, 2, 3].map(() => alertJob.run(context)));
  await runAfter();
  for (const alert of ['daily', 'instant']) await setAlert(id, alert);
  await runAfter(0);
  await setAlert(id, 'daily');
  expect(await runAfter(DAY_MS)).toEqual(['1 tin mới: Xe']);
});

test('a listing whose transaction committed late is not missed', async () => {
  await save('instant');
  const published_at = new Date(context.now());
  server.advance(MINUTE_MS);
  await server.publish({});
  await runAfter(20 * MINUTE_MS);
  await server.publish({ published_at });
  expect(await runAfter()).toEqual(['1 tin mới: Xe', '1 tin mới: Xe']);
});

test('a daily alert comes at eight, and after downtime catches up by day', async () => {
  await save('daily');
  await server.publish({}, {});
  expect(await runAfter(22 * HOUR_MS - 2 * MINUTE_MS)).toEqual([]);
  expect(await runAfter(MINUTE_MS)).toEqual(['2 tin mới: Xe']);

  await server.publish({});
  expect(await runAfter(HOUR_MS)).toHaveLength(1);
  server.advance(3 * DAY_MS);
  await server.publish({}, {});
  expect(await runAfter(14 * HOUR_MS)).toHaveLength(1);
  expect(await runAfter(12 * HOUR_MS)).toEqual(['3 tin mới: Xe', '2 tin mới: Xe']);
});

test('what was owed survives a change of frequency, but a time without alerts owes nothing', async () => {
  const id = await save('off');
  await server.publish({}, {});
  expect(await runAfter()).toEqual([]);
  await setAlert(id, 'daily');
  server.advance(MINUTE_MS);
  await server.publish({});
  server.advance(5 * HOUR_MS);
  await setAlert(id, 'instant');
  expect(await runAfter(0)).toEqual(['1 tin mới: Xe']);
});

test('what the user saw by opening the search is not told', async () => {
  const id = await save('daily');
  await server.publish({}, {});
  await server.ok('openSavedSearch', { id }, user);
  server.advance(MINUTE_MS);
  await server.publish({});
  expect(await runAfter(DAY_MS)).toEqual(['1 tin mới: Xe']);
});

test('a run is bounded, and those who waited longest go first', async () => {
  await save('instant');
  await save('instant', 'Ô tô', { category_id: CATEGORY.car });
  await server.publish(...Array(105).fill({}), { category_id: CATEGORY.car });

  await sendDueAlerts(context, 1);
  expect(await told()).toMatchObject([{ title: '99+ tin mới: Xe' }]);
  server.advance(PAUSE_AFTER_ALERT_MS);
  await sendDueAlerts(context, 1);
  expect(await told()).toHaveLength(2);
  expect(await runAfter()).toEqual(['1 tin mới: Ô tô', '99+ tin mới: Xe']);
});

test('an alert that fails holds up no other, and is sent later', async () => {
  await save('instant');
  await save('instant', 'Ô tô', { category_id: CATEGORY.car });
  await server.publish({}, { category_id: CATEGORY.car });

  const alter = (change) => context.db().execute(sql.raw(`alter table notifications ${change}`));
  await alter(`add constraint outage check (title not like '%Xe')`);
  const during = await runAfter(0).finally(() => alter('drop constraint outage'));
  expect(during).toEqual(['1 tin mới: Ô tô']);
  expect(await runAfter()).toEqual(['1 tin mới: Xe', '1 tin mới: Ô tô']);
});

test('known matches are forgotten only long after their term', async () => {
  await save('instant');
  await server.publish({});
  await runAfter(0);

  const left = [];
  for (const days of [179, 2]) {
    server.advance(days * DAY_MS);
    await sweepJob.run(context);
    left.push(await context.db().$count(knownMatches));
  }
  expect(left).toEqual([1, 0]);
});
