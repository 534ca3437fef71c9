import { randomUUID } from 'node:crypto';
import { CATEGORY, DAY_MS, quotaExceededMessage } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE } from '@chophien/domain/catalog';
import { beforeEach, describe, expect, test } from 'vitest';
import { jpegFile, PLACE, samplePosting, startTestServer } from '../../testing';

const server = await startTestServer();

async function signUpWithPhoto() {
  const user = await server.signUp();
  return { ...user, photo: await server.ok('uploadPhoto', { file: await jpegFile(40, 30) }, user) };
}

let seller: Awaited<ReturnType<typeof signUpWithPhoto>>;
beforeEach(async () => {
  seller = await signUpWithPhoto();
});

const post = (change = {}, user = seller) =>
  server.call(
    'createListing',
    { ...samplePosting(change.category_id), images: [user.photo.id], ...change },
    user,
  );
const total = async () => (await server.ok('searchListings')).total;
const fillQuota = (length) =>
  server.publish(...Array.from({ length }, () => ({ user_id: seller.id })));

describe('a posting', () => {
  test('goes live with what the server decides, whatever else is sent', async () => {
    const { body } = await post({
      video_url: 'youtu.be/abcdefghijk?t=3',
      images: [seller.photo.id, seller.photo.id],
      services: 8,
      phone: '0999999999',
    });
    expect(await server.ok('getListing', body)).toMatchObject({
      url: '/tin/can-ban-gap-giay-to-day-du-1',
      state: 'active',
      services: 0,
      price: 25_500_000,
      images: [seller.photo],
      video_url: 'https://www.youtube.com/watch?v=abcdefghijk',
      contact_name: seller.full_name,
      phone: '0903 *** ***',
      expires_at: '2026-04-01T03:00:00.000Z',
    });
  });

  test('works in every category that has a form', async () => {
    for (const root of CATEGORY_TREE) {
      for (const { id } of root.children.length > 0 ? root.children : [root]) {
        const ids = { category_id: root.id, subcategory_id: id === root.id ? null : id };
        expect(await server.ok('getPostingConfig', { id })).toMatchObject(ids);
        expect((await post({ category_id: id })).body).toMatchObject(ids);
      }
    }
    expect((await server.call('getPostingConfig', { id: CATEGORY.property })).status).toBe(404);
  });

  test('keeps a salary range, the largest price, and no price', async () => {
    const job = {
      ...samplePosting(CATEGORY.jobDescription),
      category_id: CATEGORY.job,
      subcategory_id: 3,
    };
    const salary = { min: null, max: 1500 };
    expect((await post({ ...job, price: null, salary, currency: 'USD' })).body).toMatchObject({
      price: 1500,
      price_unit: 'month',
      salary,
    });
    expect((await post({ price: 10 ** 14 })).body.price).toBe(10 ** 14);
    expect((await post({ price: null })).body.price).toBeNull();
  });

  test('is found by its street and its project', async () => {
    const sites = { street_id: 778_006, project_id: 9 };
    const { body } = await post({ category_id: CATEGORY.propertyRent, ...sites });
    await post({ category_id: CATEGORY.propertyRent });
    expect((await server.ok('searchListings', sites)).items).toMatchObject([{ id: body.id }]);
  });

  const { attributes } = samplePosting();
  const otherBrand = brandsOf(CATEGORY.motorbike)[1].id;

  test.each([
    ['price', { price: 'hai triệu' }],
    ['price', { price: 10 ** 14 + 1 }],
    ['currency', { currency: 'USD' }],
    ['title', { title: 'x'.repeat(121) }],
    ['category_id', { category_id: 999_999 }],
    ['subcategory_id', { category_id: CATEGORY.property }],
    ['subcategory_id', { subcategory_id: CATEGORY.propertySale }],
    ['attributes.model_id', { attributes: { ...attributes, brand_id: otherBrand } }],
    ['attributes.vehicle_year', { attributes: { ...attributes, vehicle_year: 2028 } }],
    ['district_id', { city_id: PLACE.haNoi }],
    ['city_id', { city_id: 2 ** 40 }],
    ['street_id', { street_id: 5003 }],
    ['street_id', { street_id: 778_999 }],
    ['project_id', { project_id: 9 }],
    ['project_id', { category_id: CATEGORY.propertySale, project_id: 42 }],
    ['images', { images: [] }],
    ['images', { images: ['\u0000'] }],
  ])('is refused at %s for %j', async (field, change) => {
    const { status, body } = await post(change);
    expect([status, Object.keys(body.fields), await total()]).toEqual([400, [field], 0]);
  });

  test('cannot use another user’s photo or account', async () => {
    const other = await signUpWithPhoto();
    expect((await post({ images: [other.photo.id] })).body.fields).toHaveProperty('images');
    expect((await post({ user_id: other.id })).status).toBe(403);
    expect((await post({ user_id: seller.id })).status).toBe(200);
  });

  test.each([{ price: 42_000_000 }, { title: 'Một chiếc xe khác' }])(
    'sent again with %o is refused, not passed off as saved',
    async (change) => {
      const request_id = randomUUID();
      const first = await post({ request_id });
      const { status, body } = await post({ request_id, ...change });
      expect([status, body.code, await total()]).toEqual([400, 'already_posted', 1]);
      expect(body.message).toContain(first.body.title);
    },
  );

  test('sent several times makes one listing, even in the last free place', async () => {
    await fillQuota(9);
    const request_id = randomUUID();
    const answers = await Promise.all([1, 2, 3, 4].map(() => post({ request_id })));
    expect(answers.map(({ body }) => body.id)).toEqual([10, 10, 10, 10]);
    expect((await post({ request_id }, await signUpWithPhoto())).body.id).toBe(11);
  });
});

describe('the free quota', () => {
  test('holds under parallel posts', async () => {
    await fillQuota(7);
    const answers = await Promise.all(Array.from({ length: 12 }, () => post()));
    expect(answers.filter(({ status }) => status === 400).map(({ body }) => body)).toEqual(
      Array(9).fill({ code: 'quota_exceeded', message: quotaExceededMessage('Xe máy') }),
    );
    expect(await total()).toBe(10);
  });

  test('is per user and root, and expired listings free it', async () => {
    await fillQuota(10);
    expect((await post({ category_id: CATEGORY.car })).status).toBe(200);
    expect((await post({}, await signUpWithPhoto())).status).toBe(200);

    server.advance(29 * DAY_MS);
    expect((await post()).status).toBe(400);
    server.advance(DAY_MS);
    expect((await post()).status).toBe(200);
  });

  test('is shown at the start, with the contact, only to its user', async () => {
    await fillQuota(3);
    const own = await server.ok('getPostingStart', {}, seller);
    expect(own.quotas).toContainEqual({ category_id: CATEGORY.motorbike, limit: 10, used: 3 });
    expect(own.contact).toEqual({ contact_name: seller.full_name, phone: seller.phone });

    const guest = await server.ok('getPostingStart', {}, { token: 'unknown' });
    expect(guest.quotas.map(({ used }) => used)).toEqual(Array(10).fill(0));
    expect(guest.contact).toBeNull();
  });
});
