import { randomUUID } from 'node:crypto';
import { CONTACT_TYPE, DAY_MS, HOUR_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { trackingPersonalData } from '.';
import { sweepCountedVisits } from './jobs';
import { countedVisits, listingDays, listingLeads } from './tables';

const server = await startTestServer();

/** The clock starts at 10:00 in Vietnam. */
const UNTIL_MIDNIGHT = 14 * HOUR_MS;
const ADDRESS = '203.0.113.7';

const rowsOf = (table) => server.context.db().select().from(table);
const days = () => rowsOf(listingDays).orderBy(listingDays.listing_id, listingDays.day);

function visitor(sender = {}, client_id = randomUUID()) {
  const send = (name, input) =>
    server.call(name, { site_id: 1, client_id, ...input }, { address: ADDRESS, ...sender });
  return {
    client_id,
    views: (classified_id) => send('countView', { classified_id }),
    sees: (ids) => send('countImpressions', { ids }),
    contacts: (classified_id, type) => send('countContact', { classified_id, type }),
  };
}

test('each client id is new, and is taken by the tracking calls', async () => {
  const [id] = await server.publish({});
  for (const _ of [1, 2]) await visitor({}, (await server.ok('getClientId')).guid).views(id);
  expect(await days()).toMatchObject([{ views: 2 }]);
});

test('a visitor counts once for each listing and kind, also in parallel', async () => {
  const [a, b] = await server.publish({}, {});
  const acts = (who) => [
    who.sees([a, b, a]),
    who.sees([b, a]),
    who.views(a),
    ...Object.values(CONTACT_TYPE).map((type) => who.contacts(a, type)),
  ];
  const [guest, user] = [visitor(), visitor(await server.signUp())];
  const answers = await Promise.all([guest, user, guest, user].flatMap(acts));

  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  expect(await days()).toMatchObject([
    { listing_id: a, impressions: 2, views: 2, calls: 2, chats: 2, logins: 2 },
    { listing_id: b, impressions: 2, views: 0, calls: 0, chats: 0, logins: 0 },
  ]);
});

test('a new day starts at midnight in Vietnam, and the sweep spares it', async () => {
  const [id] = await server.publish({});
  const guest = visitor();
  for (const wait of [0, UNTIL_MIDNIGHT - 1, 1]) {
    server.advance(wait);
    await guest.views(id);
  }
  await sweepCountedVisits.run(server.context);
  await guest.views(id);

  expect(await rowsOf(countedVisits)).toMatchObject([{ day: '2026-03-03' }]);
  expect(await days()).toMatchObject([
    { day: '2026-03-02', views: 1 },
    { day: '2026-03-03', views: 1 },
  ]);
});

test('logging in, or changing device, does not make a second visitor', async () => {
  const [id] = await server.publish({});
  const user = await server.signUp();
  const guest = visitor();
  for (const who of [guest, visitor(user, guest.client_id), visitor(user)]) await who.views(id);
  expect(await days()).toMatchObject([{ views: 1 }]);
});

test('without a client id the address stands in, and neither is stored', async () => {
  const [id] = await server.publish({});
  for (const address of [ADDRESS, ADDRESS, '203.0.113.8']) {
    await server.ok('countView', { site_id: 1, classified_id: id }, { address });
  }
  const guest = visitor();
  await guest.views(id);

  expect(await days()).toMatchObject([{ views: 3 }]);
  const kept = JSON.stringify([await rowsOf(countedVisits), server.logLines]);
  expect(kept).not.toMatch(new RegExp(`203\\.0\\.113|${guest.client_id}`));
});

test('own, expired and unknown listings are passed over', async () => {
  const seller = await server.signUp();
  const [live, own, expired] = await server.publish(
    {},
    { user_id: seller.id },
    { published_at: new Date(server.context.now() - 31 * DAY_MS) },
  );
  const who = visitor(seller);
  await who.sees([]);
  await who.sees([own, expired, 999_999, live]);
  for (const id of [own, expired, 999_999]) {
    expect((await who.views(id)).status).toBe(200);
    expect((await who.contacts(id, CONTACT_TYPE.call)).status).toBe(200);
  }

  expect(await days()).toMatchObject([{ listing_id: live, impressions: 1, views: 0 }]);
  expect(await rowsOf(listingLeads)).toEqual([]);
});

test('a user who makes contact is a lead until their account goes; a guest is not', async () => {
  const [id] = await server.publish({});
  const user = await server.signUp();
  await visitor().contacts(id, CONTACT_TYPE.call);
  await visitor(user).contacts(id, CONTACT_TYPE.call);
  server.advance(HOUR_MS);
  await visitor(user).contacts(id, CONTACT_TYPE.call);

  expect(await trackingPersonalData.export(server.context, user.id)).toEqual([
    { listing_id: id, type: CONTACT_TYPE.call, contacted_at: '2026-03-02T04:00:00.000Z' },
  ]);
  await trackingPersonalData.erase(server.context, user.id);
  expect(await rowsOf(listingLeads)).toEqual([]);
  expect(await days()).toMatchObject([{ calls: 2 }]);
});

test('a bad site, type, client id or batch is refused', async () => {
  const answers = [
    await server.call('countView', { site_id: 2, classified_id: 1 }),
    await visitor().contacts(1, 3),
    await visitor({}, 'x').views(1),
    await visitor().sees(Array(101).fill(1)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400]);
});

test('an address has a limit that new client ids do not lift', async () => {
  const call = (sender) => visitor(sender).contacts(1, CONTACT_TYPE.call);
  const answers = await Promise.all(Array.from({ length: 121 }, () => call()));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await call({ address: '203.0.113.8' })).status).toBe(200);
});
