import { createClient, getArticle, getListing, searchListings } from '@chophien/api';
import { CATEGORY, POLICY } from '@chophien/domain';
import { CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import {
  SAMPLE_CITIES,
  SAMPLE_SITE_CONFIG,
  sampleArticle,
  sampleListing,
  sampleListings,
} from '@chophien/domain/samples';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { describePage } from './describePage';
import { HeadTags } from './HeadTags';
import { headOf } from './head';

const ORIGIN = 'https://cho.example';
const site = {
  config: SAMPLE_SITE_CONFIG,
  directory: { categories: CATEGORY_TREE, cities: SAMPLE_CITIES },
};
const seoIsDown = createClient({ fetch: async () => new Response('{}', { status: 500 }) });

async function open(address, [call, data] = [], meta = {}) {
  const page = { url: new URL(address, 'http://inner:3000'), site, origin: ORIGIN };
  const loaded = (asked) => (asked === call ? data : undefined);
  const facts = await describePage({ ...page, client: seoIsDown, loaded });
  const head = headOf(page, { title: 'Trang', ...meta }, facts);
  const html = renderToStaticMarkup(createElement(HeadTags, head));
  const json = /<script[^>]*>(.*?)<\/script>/s.exec(html)?.[1];
  return { ...head, movedTo: facts.movedTo, html, graph: json && JSON.parse(json)['@graph'] };
}

function openListing(changes = {}) {
  const listing = sampleListing(changes);
  return open(listing.url, [getListing, listing]);
}

const results = (count) => [searchListings, { items: sampleListings({ count }), total: 25 }];

test('home describes the site and its search, even while the SEO service is down', async () => {
  const { graph, noindex, canonical } = await open('/?utm_source=zalo');
  expect([noindex, canonical]).toEqual([false, `${ORIGIN}/`]);
  expect(graph).toMatchObject([
    { potentialAction: { target: `${ORIGIN}/tim-kiem?q={search_term_string}` } },
    { '@type': 'Organization', name: 'Chợ Phiên' },
  ]);
});

test('a later page of results keeps its number, and counts on from the page before', async () => {
  const page = await open('/tim-kiem?category_id=35&sort=newest&page=2', results(5));
  expect(page).toMatchObject({
    title: 'Trang - Trang 2',
    canonical: `${ORIGIN}/xe-may?page=2`,
    noindex: false,
  });
  expect(page.graph[1].itemListElement.map(({ position }) => position)).toEqual([
    21, 22, 23, 24, 25,
  ]);
});

test.each([
  ['a keyword search', '/xe-may?q=vision', results(5), {}, 200, true],
  ['empty results', '/xe-may', results(0), {}, 200, true],
  ['a page past the end', '/xe-may?page=3', results(0), {}, 404, true],
  ['a page past the offset limit', '/xe-may?page=502', results(20), {}, 404, true],
  ['a private page', '/dashboard/inbox', [], {}, 200, true],
  ['a missing page', '/khong-co', [], { status: 404 }, 404, true],
  ['an outage', '/xe-may', [], { status: 503 }, 503, false],
])('%s is not offered to search engines', async (_name, address, answer, meta, status, noindex) => {
  const page = await open(address, answer, meta);
  expect(page).toMatchObject({ status, noindex, graph: undefined });
  expect(page.html.includes('content="noindex"')).toBe(noindex);
  expect(page.html.includes('rel="canonical"')).toBe(status === 200);
});

test('a listing under other words has moved, with its query', async () => {
  const listing = sampleListing({ id: 7 });
  const page = await open('/tin/ten-cu-7?utm_source=zalo', [getListing, listing]);
  expect(page.movedTo).toBe(`${listing.url}?utm_source=zalo`);
});

test('a listing is previewed by its cover, and listed only while it is live', async () => {
  const cover = { id: 'a', url: '/media/a.webp', srcset: '', width: 640, height: 480 };
  const live = await openListing({ images: [cover], cover });
  expect(live.html).toContain(`<meta property="og:image" content="${ORIGIN}/media/a.webp"/>`);
  expect([live.noindex, live.graph[0].image]).toEqual([false, [`${ORIGIN}/media/a.webp`]]);
  expect(await openListing({ state: 'expired' })).toMatchObject({
    noindex: true,
    graph: undefined,
  });
});

test.each([
  [CATEGORY.property, 'RealEstateListing'],
  [CATEGORY.car, ['Product', 'Car']],
  [CATEGORY.motorbike, ['Product', 'Motorcycle']],
  [CATEGORY.service, 'Service'],
  [CATEGORY.electronics, 'Product'],
  [CATEGORY.job, 'JobPosting'],
])(
  'category %i is a %s, which names no phone and no anonymous seller',
  async (category_id, type) => {
    const listing = { category_id, body: 'Gọi 0912 345 678', contact_name: 'Cô Bảy' };
    const named = await openListing(listing);
    expect(named.graph[0]['@type']).toEqual(type);
    expect(named.html).toContain('Cô Bảy');
    expect((await openListing({ ...listing, is_anonymous: true })).html).not.toMatch(/Cô Bảy|0912/);
  },
);

test('a price keeps its unit, and no price is no offer', async () => {
  const rent = await openListing({ price: 5_000_000, price_unit: 'month' });
  expect(rent.graph[0].offers.priceSpecification).toMatchObject({ price: 5e6, unitCode: 'MON' });
  expect(rent.graph[0].offers).not.toHaveProperty('price');
  expect((await openListing({ price: null })).graph[0]).not.toHaveProperty('offers');
});

test('the catalog’s choices mean what structured data says of them', async () => {
  const idOf = (category, key, name) =>
    postingConfigFor(category)
      .fields.find((field) => field.key === key)
      .choices.find((choice) => choice.name === name).id;
  const contract_type = idOf(CATEGORY.jobDescription, 'contract_type', 'Bán thời gian');
  const condition = idOf(CATEGORY.car, 'condition', 'Cần sửa chữa');

  const salary = { min: 8_000_000, max: null };
  const job = await openListing({
    category_id: CATEGORY.job,
    attributes: { contract_type },
    salary,
  });
  expect(job.graph[0].employmentType).toBe('PART_TIME');
  expect(job.graph[0].baseSalary.value).toEqual({
    '@type': 'QuantitativeValue',
    minValue: 8_000_000,
    unitText: 'MONTH',
  });
  const car = await openListing({ category_id: CATEGORY.car, attributes: { condition } });
  expect(car.graph[0].offers.itemCondition).toBe('https://schema.org/DamagedCondition');
});

test('a seller’s markup stays text', async () => {
  const text = '"></script><script>alert(1)</script><!--';
  const { html, graph } = await openListing({ title: text, body: text });
  expect(html.match(/<script/g)).toHaveLength(1);
  expect(graph[0]).toMatchObject({ name: text, description: text });

  const job = await openListing({ category_id: CATEGORY.job, body: '<b>A & B\nC' });
  expect(job.graph[0].description).toBe('&lt;b>A &amp; B<br>C');
});

test('an article has its dates and its trail', async () => {
  const article = sampleArticle(POLICY.privacy);
  const { graph, type } = await open(article.url, [getArticle, article]);
  expect(type).toBe('article');
  expect(graph[0]).toMatchObject({ headline: article.title, dateModified: article.updated_at });
  expect(graph[1].itemListElement.at(-1).item).toBe(ORIGIN + article.url);
});
