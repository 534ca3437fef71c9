import { CATEGORY, DAY_MS, HOUR_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { prepareContent } from '../content';
import { IDS_PER_SITEMAP } from './sitemaps';

const server = await startTestServer();
const SITE = 'https://cho.example';
const published = () => server.variant({ siteUrl: SITE, siteName: 'Chợ Quê' });
const expired = () => ({ published_at: new Date(server.context.now() - 30 * DAY_MS) });

async function pathsIn(site, path) {
  const xml = await (await site.request(path)).text();
  return [...xml.matchAll(/<loc>https:\/\/cho\.example(.*?)<\/loc>/g)].map(([, found]) => found);
}

test('a fixed page is described in the settings’ words', async () => {
  expect(await published().ok('getPageSeo', { page: 'offices' })).toEqual({
    title: 'Văn phòng',
    description: expect.stringContaining('Chợ Quê'),
    canonical: `${SITE}/branch`,
    indexable: true,
  });
});

test('results are named and counted, and listed only where they are worth finding', async () => {
  await server.publish({}, {}, expired());
  const site = published();
  const filters = { category_id: CATEGORY.motorbike, city_id: PLACE.hoChiMinh };
  const describe = (changes) => site.ok('getResultsSeo', { ...filters, ...changes });

  expect(await describe({ sort: 'price_asc' })).toEqual({
    title: 'Xe máy tại TP. Hồ Chí Minh',
    description: expect.stringContaining(': 2 tin đăng trên Chợ Quê.'),
    canonical: `${SITE}/xe-may/ho-chi-minh`,
    indexable: true,
  });
  for (const changes of [{ q: 'mẫu' }, { price_max: 1e9 }, { page: 2 }, { city_id: PLACE.haNoi }]) {
    expect(await describe(changes)).toMatchObject({ indexable: false });
  }
});

test('robots.txt names the sitemap at SITE_URL, or else where it was asked for', async () => {
  const robots = async (site) => (await site.request('http://localhost:3000/robots.txt')).text();
  expect(await robots(published())).toContain(`Sitemap: ${SITE}/sitemap.xml`);
  expect(await robots(server)).toContain('Sitemap: http://localhost:3000/sitemap.xml');
});

test('the sitemaps hold pages, policies, and only what has live listings', async () => {
  await prepareContent(server.context);
  const next = (id) =>
    server.context.db().execute(sql.raw(`alter table listings alter id restart ${id}`));
  await next(IDS_PER_SITEMAP);
  await server.publish({ title: 'Xe <A> & B' }, { ...expired(), category_id: CATEGORY.car });
  await next(2 * IDS_PER_SITEMAP + 1);
  await server.publish({}, { ...expired(), city_id: PLACE.haNoi, district_id: PLACE.baDinh });

  const site = published();
  const index = await pathsIn(site, '/sitemap.xml');
  const maps = await Promise.all(index.map(async (path) => [path, await pathsIn(site, path)]));
  expect(Object.fromEntries(maps)).toEqual({
    '/sitemaps/pages.xml': expect.arrayContaining(['/', '/nha-dat', '/account/policy/bao-mat']),
    '/sitemaps/results/xe-may.xml': [
      '/xe-may',
      '/xe-may/ho-chi-minh',
      '/xe-may/ho-chi-minh/quan-7',
    ],
    '/sitemaps/listings/1.xml': ['/tin/xe-a-b-5000'],
    '/sitemaps/listings/3.xml': ['/tin/tin-mau-10001'],
  });

  for (const name of ['listings/2', 'listings/0', 'listings/999999', 'results/o-to', 'results/x']) {
    expect((await site.request(`/sitemaps/${name}.xml`)).status, name).toBe(404);
  }
});

test('a sitemap is XML, and the index catches up within an hour', async () => {
  const site = published();
  const response = await site.request('/sitemap.xml');
  expect(response.headers.get('Content-Type')).toContain('application/xml');
  expect(await response.text()).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<sitemap><loc>${SITE}/sitemaps/pages.xml</loc></sitemap>
</sitemapindex>
`);

  await server.publish({});
  server.advance(HOUR_MS);
  expect(await pathsIn(site, '/sitemap.xml')).toContain('/sitemaps/listings/1.xml');
});
