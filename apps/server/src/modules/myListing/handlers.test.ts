import { CATEGORY, CONTACT_TYPE, DAY_MS, FREE_QUOTA, HOUR_MS, WEBSITE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { decideListing } from '../lifecycle';

const server = await startTestServer();

async function sellerWith(...changes) {
  const seller = await server.signUp();
  const ids = await server.publish(...changes.map((change) => ({ user_id: seller.id, ...change })));
  return { seller, ids };
}

const idsOf = ({ items }) => items.map(({ id }) => id);
const daysAgo = (days) => new Date(server.context.now() - days * DAY_MS);

test('lists and counts by state, website and words typed without accents', async () => {
  const { seller, ids } = await sellerWith(
    { title: 'Xe đạp điện cũ' },
    { title: 'Nhà đường Điện Biên Phủ', category_id: CATEGORY.property },
    { title: 'Tuyển thợ điện', category_id: CATEGORY.job, published_at: daysAgo(31) },
    { title: 'Honda Vision' },
  );
  const [bicycle, house, job, vision] = ids;
  await server.publish({ title: 'Xe điện của người khác' });
  await server.ok('deleteListing', { id: vision }, seller);
  const mine = (input) => server.ok('getMyListings', input, seller).then(idsOf);

  expect(await mine({})).toEqual([job, house, bicycle]);
  expect(await mine({ limit: 1, offset: 1 })).toEqual([house]);
  expect(await mine({ state: 'active', q: 'DIEN' })).toEqual([house, bicycle]);
  expect(await mine({ website: WEBSITE.jobs, state: 'expired' })).toEqual([job]);
  expect(await mine({ state: 'deleted', q: `${vision}` })).toEqual([vision]);
  expect(await server.ok('getMyListingCounts', { website: WEBSITE.main }, seller)).toEqual({
    active: 1,
    waiting: 0,
    rejected: 0,
    expired: 0,
    hidden: 0,
    deleted: 1,
  });

  const { websites, quotas } = await server.ok('getMyListingFilters', {}, seller);
  expect(websites.map(({ total }) => total)).toEqual([2, 1, 1]);
  expect(quotas.map(({ name, used }) => `${name} ${used}`)).toEqual(['Bất động sản 1', 'Xe máy 1']);
});

test('each action changes the page and search, and is kept in the history', async () => {
  const { seller, ids } = await sellerWith({});
  const [id] = ids;
  const steps = [
    ['hideListing', {}, 'hidden', 404],
    ['showListing', {}, 'active', 200],
    ['refreshListing', {}, 'active', 200],
    ['deleteListing', {}, 'deleted', 404],
    ['undeleteListing', {}, 'active', 200],
    ['hideListing', { sold: true }, 'sold', 404],
  ];

  for (const [name, input, status, page] of steps) {
    expect((await server.ok(name, { id, ...input }, seller)).status).toBe(status);
    expect((await server.call('getListing', { id })).status).toBe(page);
    expect(idsOf(await server.ok('searchListings'))).toEqual(page === 200 ? [id] : []);
  }

  const { items } = await server.ok('getListingHistory', { id }, seller);
  expect(items.map(({ kind }) => kind).join()).toBe('mark_sold,undelete,delete,refresh,show,hide');
});

test('an action on many says how it went for each, and one foreign id stops it all', async () => {
  const expired = { published_at: daysAgo(40) };
  const { seller, ids } = await sellerWith(expired, expired, {}, ...Array(FREE_QUOTA - 1).fill({}));
  const [first, second, rejected] = ids;
  const reason = 'Sai danh mục.';
  await decideListing(server.context, rejected, { approve: false, reason, staffId: seller.id });
  const [foreign] = await server.publish({});

  const mixed = await server.call(
    'actOnListings',
    { ids: [first, foreign], action: 'delete' },
    seller,
  );
  expect(mixed.status).toBe(403);

  const input = { ids: [rejected, second, first, second], action: 'refresh' };
  const { items } = await server.ok('actOnListings', input, seller);
  expect(items.map(({ listing, failure }) => [listing.id, listing.status, failure?.code])).toEqual([
    [rejected, 'rejected', 'listing_state'],
    [second, 'active', undefined],
    [first, 'expired', 'quota_exceeded'],
  ]);
  expect(items[0].listing.review_note).toBe(reason);
});

test('figures add up by day, and a lead keeps its state but never shows a phone', async () => {
  const { seller, ids } = await sellerWith({}, {});
  const [id, other] = ids;
  const buyer = await server.signUp('Phạm Minh Khoa');
  const contact = (type) =>
    server.ok('countContact', { site_id: 1, classified_id: id, type }, buyer);

  await server.ok('countImpressions', { site_id: 1, ids }, buyer);
  await server.ok('countView', { site_id: 1, classified_id: id }, buyer);
  await contact(CONTACT_TYPE.call);
  await server.ok('setLeadState', { classified_id: id, user_id: buyer.id, state: 'won' }, seller);
  server.advance(2 * DAY_MS + HOUR_MS);
  await contact(CONTACT_TYPE.chat);
  const conversation = await server.ok('openConversation', { classified_id: id }, buyer);

  expect((await server.ok('getMyListingDays', { ids, days: 3 }, seller)).items).toEqual([
    { day: '2026-03-02', impressions: 2, views: 1, contacts: 1 },
    { day: '2026-03-03', impressions: 0, views: 0, contacts: 0 },
    { day: '2026-03-04', impressions: 0, views: 0, contacts: 1 },
  ]);
  const { figures } = await server.ok('getMyListing', { id }, seller);
  expect(figures).toEqual({ impressions: 1, views: 1, contacts: 2 });

  const lead = {
    user_id: buyer.id,
    name: buyer.full_name,
    avatar_url: null,
    types: [CONTACT_TYPE.call, CONTACT_TYPE.chat],
    contacted_at: new Date(server.context.now()).toISOString(),
    state: 'won',
    conversation_id: null,
  };
  expect(await server.ok('getListingLeads', { id }, seller)).toEqual({ items: [lead], total: 1 });

  const message = { id: conversation.id, client_id: crypto.randomUUID(), text: 'Còn không bạn?' };
  await server.ok('sendMessage', message, buyer);
  const { items } = await server.ok('getListingLeads', { id }, seller);
  expect(items[0].conversation_id).toBe(conversation.id);

  const stranger = { classified_id: other, user_id: buyer.id, state: 'won' };
  expect((await server.call('setLeadState', stranger, seller)).status).toBe(404);
});
