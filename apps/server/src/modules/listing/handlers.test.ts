import { CATEGORY, DAY_MS, MESSAGES } from '@chophien/domain';
import { expect, test } from 'vitest';
import { samplePosting, startTestServer } from '../../testing';
import { projectsOf, streetsOf } from '../place';
import { indexListings } from '../search';
import { listings } from './tables';

const server = await startTestServer();

const reveal = async (classified_id, user) =>
  server.call('showPhone', { classified_id }, user ?? (await server.signUp()));

/** Everything that a guest can read about the only listing. */
async function publicText(id) {
  const answers = [
    await server.ok('getListing', { id }),
    await server.ok('searchListings'),
    await server.ok('getLatestListings'),
    await server.ok('getHome'),
    await server.ok('getListingsByIds', { ids: [id] }),
  ];
  return JSON.stringify(answers);
}

test('the page words the listing and names its seller', async () => {
  const seller = await server.signUp('Lê Minh');
  const [id] = await server.publish({ user_id: seller.id, attributes: samplePosting().attributes });
  const listing = await server.ok('getListing', { id });

  expect(listing.location).toBe('Quận 7, TP. Hồ Chí Minh');
  expect(listing.specs).toContainEqual({ key: 'brand_id', label: 'Hãng xe', value: 'Honda' });
  expect(listing.seller).toMatchObject({ id: seller.id, name: 'Lê Minh', phone_verified: true });
});

test('a property names its street in both addresses, its project and its price per m²', async () => {
  const [street] = await streetsOf(server.context, 778);
  const [project] = await projectsOf(server.context, 778);
  const [id] = await server.publish({
    category_id: CATEGORY.property,
    subcategory_id: CATEGORY.propertySale,
    attributes: { area: 50 },
    price: 4e9,
    ward_id: 27466,
    new_ward_id: 27478,
    street_id: street.id,
    project_id: project.id,
  });
  const listing = await server.ok('getListing', { id });

  expect(listing.address).toBe(
    `Đường ${street.name}, Phường Tân Thuận Đông, Quận 7, TP. Hồ Chí Minh`,
  );
  expect(listing.new_address).toBe(`Đường ${street.name}, Phường Tân Thuận, TP. Hồ Chí Minh`);
  expect(listing.project).toEqual({ id: project.id, name: project.name });
  expect(listing.price_per_m2).toBe(80e6);
  expect((await server.ok('searchListings')).items[0].price_per_m2).toBe(80e6);
});

test('messages reach a live listing of a real account, even an anonymous one', async () => {
  const { id: user_id } = await server.signUp();
  const ids = await server.publish(
    { user_id },
    { user_id, is_anonymous: true },
    { user_id, published_at: new Date(server.context.now() - 31 * DAY_MS) },
    {},
    { is_anonymous: true },
  );
  const pages = await Promise.all(ids.map((id) => server.ok('getListing', { id })));
  expect(pages.map((page) => page.can_message)).toEqual([true, true, false, false, false]);
});

test('the full phone is only ever revealed to a user who asks', async () => {
  const [id] = await server.publish({ phone: '0987654321', dedupe_key: 'private key' });
  const text = await publicText(id);
  expect(text).toContain('0987 *** ***');
  expect(text).not.toMatch(/654321|private key/);
  expect((await reveal(id)).body).toEqual({ phone: '0987654321' });
});

test('an anonymous listing shows no name, seller or phone', async () => {
  const seller = await server.signUp('Lê Minh');
  const [id] = await server.publish({
    user_id: seller.id,
    contact_name: 'Chị Hoa',
    is_anonymous: true,
  });

  expect(await server.ok('getListing', { id })).toMatchObject({
    seller: null,
    phone: null,
    contact_name: null,
  });
  expect(await publicText(id)).not.toMatch(/Lê Minh|Chị Hoa|0987|user_id/);
  expect((await reveal(id)).body.code).toBe('phone_unavailable');
});

test('an imported listing has neither a phone nor a seller', async () => {
  const [id] = await server.publish({ phone: null });
  expect(await server.ok('getListing', { id })).toMatchObject({
    phone: null,
    seller: null,
  });
  expect((await reveal(id)).status).toBe(400);
});

test('an expired listing keeps its page, but is not found or contacted', async () => {
  const [id] = await server.publish({});
  server.advance(30 * DAY_MS);

  expect((await server.ok('getListing', { id })).state).toBe('expired');
  expect((await server.ok('searchListings')).total).toBe(0);
  const { status, body } = await reveal(id);
  expect([status, body.message]).toEqual([400, MESSAGES.expiredListing]);
});

test.each(['waiting', 'hidden', 'rejected', 'deleted'])(
  'a %s listing is nowhere',
  async (state) => {
    const [id] = await server.publish({ services: 16 });
    const changed = await server.context.db().update(listings).set({ state }).returning();
    await indexListings(server.context, changed);

    expect((await server.call('getListing', { id })).status).toBe(404);
    expect((await reveal(id)).status).toBe(404);
    expect((await server.call('getSimilarListings', { classified_id: id })).status).toBe(404);
    expect((await server.call('getPriceInsight', { id })).status).toBe(404);
    expect((await server.ok('searchListings')).total).toBe(0);
    expect(await server.ok('getHome')).toMatchObject({ featured: [], latest: [] });
  },
);

test('a user reveals sixty phones an hour', async () => {
  const [id] = await server.publish({});
  const user = await server.signUp();
  const answers = await Promise.all(Array.from({ length: 62 }, () => reveal(id, user)));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(2);
  expect((await reveal(id)).status).toBe(200);
});
