import { CATEGORY, DAY_MS } from '@chophien/domain';
import { beforeEach, expect, test } from 'vitest';
import { jpegFile, PLACE, samplePosting, startTestServer } from '../../testing';
import { actOnListing, decideListing } from '../lifecycle';
import { decideStreet, listProposedStreets } from '../place';

const server = await startTestServer();
const { context } = server;
const QUAN_7 = { district_id: PLACE.quan7 };

let seller: Awaited<ReturnType<typeof server.signUp>>;
let posting: { images: string[] };
let id: number;
beforeEach(async () => {
  seller = await server.signUp();
  const photo = await server.ok('uploadPhoto', { file: await jpegFile(40, 30) }, seller);
  posting = { ...samplePosting(), images: [photo.id], is_anonymous: true };
  ({ id } = await server.ok('createListing', posting, seller));
});

const save = (change, version = 1) =>
  server.call('updateListing', { ...posting, id, version, ...change }, seller);
const opened = () => server.ok('getListingToEdit', { id }, seller);
const propose = (name, user = seller) => server.call('proposeStreet', { ...QUAN_7, name }, user);
const listed = async () => (await server.ok('getStreets', QUAN_7)).items.map(({ name }) => name);

test('an edit changes the page and search, and keeps the term', async () => {
  expect(await opened()).toMatchObject({ version: 1, contact_name: seller.full_name });
  const before = await server.ok('getListing', { id });
  server.advance(DAY_MS);

  await save({ title: 'Xe tím mộng mơ', is_anonymous: false });
  expect(await server.ok('getListing', { id })).toMatchObject({
    title: 'Xe tím mộng mơ',
    seller: { id: seller.id },
    published_at: before.published_at,
    expires_at: before.expires_at,
  });
  expect((await server.ok('searchListings', { q: 'mong mo' })).total).toBe(1);
  expect((await save({ images: [] }, 2)).body.fields).toHaveProperty('images');
});

test('a rejected listing shows why, and waits for staff once it is edited', async () => {
  const staff = await server.signUpStaff();
  await decideListing(context, id, {
    approve: false,
    reason: 'Ảnh mờ.',
    staffId: staff.id,
    version: 1,
  });
  const { state, rejection, version } = await opened();
  expect([state, rejection]).toEqual(['rejected', 'Ảnh mờ.']);
  expect((await save({ price: 21e6 }, version)).body.state).toBe('waiting');
  expect((await opened()).rejection).toBeNull();
});

test('a deleted listing is neither opened nor saved', async () => {
  await actOnListing(context, id, 'delete', seller.id);
  expect((await server.call('getListingToEdit', { id }, seller)).status).toBe(404);
  expect((await save({})).status).toBe(404);
});

test('past the quota a post is kept unpaid if that is asked for, and no edit gets round it', async () => {
  const car = { ...posting, ...samplePosting(CATEGORY.car), price: 300e6 };
  await server.publish(...Array(10).fill({ user_id: seller.id, category_id: CATEGORY.car }));
  expect((await save(car)).body.code).toBe('quota_exceeded');

  const kept = await server.ok('createListing', { ...car, beyond_quota: true }, seller);
  expect(kept).toMatchObject({ state: 'hidden', unpaid: true });
  expect((await save({ ...car, id: kept.id, price: 290e6 })).body).toMatchObject({
    state: 'hidden',
    unpaid: true,
  });
});

test('a draft learns which of its photos are gone', async () => {
  const photo_ids = [...posting.images, 'cleaned-up'];
  expect(await server.ok('findGonePhotos', { photo_ids }, seller)).toEqual({
    photo_ids: ['cleaned-up'],
  });
});

test('a proposed street serves its proposers at once, and everyone once approved', async () => {
  const other = await server.signUp();
  const service = { ...samplePosting(3901), price: 200_000 };
  const { body: street } = await propose('đường bùi văn ba');
  const postThere = () => server.call('createListing', { ...service, street_id: street.id }, other);

  await save({ street_id: street.id });
  expect((await server.ok('getListing', { id })).address).toMatch(/^Đường Bùi văn ba, /);
  expect(await listed()).not.toContain(street.name);
  expect((await postThere()).body.fields).toHaveProperty('street_id');

  expect((await propose('BUI VAN BA', other)).body).toEqual(street);
  expect((await postThere()).status).toBe(200);
  expect(await listProposedStreets(context, { limit: 20, offset: 0 })).toMatchObject({
    total: 1,
    items: [{ ...street, proposers: 2, location: 'Quận 7, TP. Hồ Chí Minh' }],
  });

  const approve = (name) => decideStreet(context, street.id, { approve: true, name });
  await expect(approve('Huỳnh Tấn Phát')).rejects.toThrow(/đã có/);
  await approve('Bùi Văn Ba');
  expect(await listed()).toContain('Bùi Văn Ba');
  await expect(approve('Khác')).rejects.toThrow(/đã được xử lý/);
});

test('a known street is not proposed, and a rejected one leaves the address', async () => {
  expect((await propose('huynh tan phat')).body).toEqual({ id: 778_001, name: 'Huỳnh Tấn Phát' });

  const { body: street } = await propose('Không Có Thật');
  await save({ street_id: street.id });
  await decideStreet(context, street.id, { approve: false });
  expect((await server.ok('getListing', { id })).address).toMatch(/^Quận 7/);
  expect((await opened()).street).toBeNull();
  expect((await propose('không có thật')).body.code).toBe('street_rejected');
});
