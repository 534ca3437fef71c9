import { REPORT_REASON, SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { sellersOn } from '../../testing/sellers';
import { chatOn } from '../inbox/testChat';
import { proposeStreet } from '../place';
import { shopSteps } from '../service/testShop';
import { countModerationWork } from './counts';

const server = await startTestServer();
const { context } = server;
const { person, post, queue } = sellersOn(server);

async function report(id, reason_id, note = '') {
  server.advance(1000);
  await server.ok('reportListing', { id, reason_id, note }, await person());
}

test('reports gather by listing, and a dismissal leaves those that staff had not read', async () => {
  const staff = await person('moderator');
  const [calm, hot] = await server.publish({}, {});
  await report(calm, REPORT_REASON.gone);
  await report(hot, REPORT_REASON.fraud, 'Đòi cọc');
  await report(hot, REPORT_REASON.fraud);

  const { items, total } = await server.ok('getReportedListings', {}, staff);
  expect([total, ...items.map(({ listing }) => listing.id)]).toEqual([2, hot, calm]);
  expect(items[0].reports).toMatchObject({ reasons: [{ count: 2 }], notes: [{ text: 'Đòi cọc' }] });

  await report(hot, REPORT_REASON.duplicate);
  const dismissal = { id: hot, up_to: items[0].reports.last_reported_at };
  await server.ok('dismissListingReports', dismissal, staff);
  expect((await queue(staff, hot)).review.reports.count).toBe(1);
  expect((await server.call('dismissListingReports', dismissal, staff)).body.code).toBe(
    'already_decided',
  );
});

test('a take-down hides the listing and upholds its reports', async () => {
  const staff = await person('moderator');
  const { id, version } = await post(await person());
  await report(id, REPORT_REASON.fraud);
  await server.ok('takeDownListing', { id, version, reason: 'Tin lừa đảo.' }, staff);

  expect((await server.call('getListing', { id })).status).toBe(404);
  expect((await countModerationWork(context)).reports).toBe(0);
  const handled = await server.ok('getReportedListings', { status: 'handled' }, staff);
  expect(handled.items).toMatchObject([{ outcome: 'upheld' }]);
});

test('a take-down ends a promotion and gives back its unused days', async () => {
  const shop = shopSteps(server);
  const seller = await shop.seller(5_000_000);
  const id = seller.classified_id;
  const { total } = await shop.buy(seller, [{ service_id: SERVICE.vipS, days: 10 }]);
  await shop.passDays(4);
  await server.ok(
    'takeDownListing',
    { id, version: 1, reason: 'Tin lừa đảo.' },
    await person('moderator'),
  );

  expect((await shop.balances(seller)).promotional).toBe((total * 6) / 10);
  expect(await shop.listing(id)).toMatchObject({ state: 'rejected', services: 0 });
});

test('an upheld conversation report goes on the record of the one reported', async () => {
  const staff = await person('moderator');
  const chat = chatOn(server);
  const { id, seller, buyer, classified_id } = await chat.start();
  await chat.send(buyer, id, 'Còn không?');
  await chat.send(seller, id, 'Đọc mã cho mình.');
  await server.ok('reportConversation', { id, reason: 'scam' }, buyer);

  const [item] = (await server.ok('getReportedConversations', {}, staff)).items;
  expect(item).toMatchObject({
    reporter: { id: buyer.id },
    reported: { id: seller.id },
    messages: [{ by_reported: false }, { by_reported: true, text: 'Đọc mã cho mình.' }],
  });

  const decision = { id: item.id, reported_at: item.reported_at, outcome: 'upheld' };
  await server.ok('decideConversationReport', decision, staff);
  expect((await server.call('decideConversationReport', decision, staff)).status).toBe(400);
  expect((await queue(staff, classified_id)).review.seller.violations).toBe(1);
  expect((await queue(staff, (await post(buyer)).id)).review.seller.violations).toBe(0);
});

test('feedback is marked as handled, and reopened', async () => {
  const staff = await person('moderator');
  const { id } = await server.ok(
    'sendFeedback',
    { topic_id: 5, body: 'Trang tải chậm quá.' },
    await person(),
  );

  await server.ok('markFeedback', { id, handled: true }, staff);
  const { items } = await server.ok('getReceivedFeedback', { status: 'handled' }, staff);
  expect(items).toMatchObject([
    { topic: 'Báo lỗi', handled: { by: expect.stringMatching(/^Người/) } },
  ]);
  expect((await countModerationWork(context)).feedback).toBe(0);

  await server.ok('markFeedback', { id, handled: false }, staff);
  expect((await countModerationWork(context)).feedback).toBe(1);
});

test('a respelt street finds its listings under the new name', async () => {
  const [seller, staff] = [await person(), await person('moderator')];
  const street = await proposeStreet(context, seller.id, {
    district_id: PLACE.quan7,
    name: 'Xoai',
  });
  const { id } = await post(seller, { street_id: street.id });
  await server.ok(
    'decideProposedStreet',
    { id: street.id, approve: true, name: 'Vườn Mít' },
    staff,
  );

  expect((await server.ok('searchListings', { q: 'vườn mít' })).items).toMatchObject([{ id }]);
  expect((await server.ok('getProposedStreets', {}, staff)).total).toBe(0);
});
