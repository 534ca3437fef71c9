import {
  articleUrl,
  CATEGORY,
  DAY_MS,
  findCategory,
  PATH,
  POLICY,
  SERVICE,
} from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';

const server = await startTestServer();

test('the home page counts and promotes only live listings', async () => {
  const published_at = new Date(server.context.now() - 30 * DAY_MS);
  await server.publish(
    { title: 'featured', services: SERVICE.featured | SERVICE.vip1 },
    { title: 'plus', services: SERVICE.featuredPlus, category_id: CATEGORY.car },
    { title: 'vip', services: SERVICE.vipS },
    { title: 'expired', services: SERVICE.featured, published_at },
  );
  const { categories, featured, latest } = await server.ok('getHome');

  expect(categories.map(({ total }) => total)).toEqual([0, 0, 1, 2, 0, 0, 0, 0, 0, 0]);
  expect(featured.map(({ title }) => title)).toEqual(['plus', 'featured']);
  expect(latest.map(({ title }) => title)).toEqual(['vip', 'plus', 'featured']);
});

test('every menu link leads to a page that exists', async () => {
  const config = await server.ok('getSiteConfig');
  const tree = (await server.ok('getCategoryTree')).items;
  const citySlugs = (await server.ok('getCities')).items.map(({ slug }) => slug);
  const { info, help } = await server.ok('getFooter');
  const links = [...Object.values(config).filter(Array.isArray).flat(), ...info, ...help].filter(
    ({ url }) => url.startsWith('/'),
  );
  const policies = Object.values(POLICY).map(articleUrl);

  const isPage = ({ url }) => {
    const [, category, city] = url.split('/');
    const isResults = findCategory(tree, category) && (!city || citySlugs.includes(city));
    return isResults || [...Object.values(PATH), ...policies].includes(url);
  };
  expect(links.filter((link) => !isPage(link))).toEqual([]);
  const { propertyHome, policy, offices, contact, savedSearches, inbox, notifications, profile } =
    PATH;
  expect(links.map(({ url }) => url)).toEqual(
    expect.arrayContaining([
      ...policies,
      propertyHome,
      policy,
      offices,
      contact,
      savedSearches,
      inbox,
      notifications,
      profile,
    ]),
  );
});

test('sibling sites are linked where the settings put them', async () => {
  const siblings = { property: 'https://nha.example', jobs: 'https://viec.example' };
  const { menu_top } = await server.variant({ siblings }).ok('getSiteConfig');
  expect(menu_top.slice(0, 2).map(({ url }) => url)).toEqual(Object.values(siblings));
});

test('name, contacts and mode come from the settings', async () => {
  const site = server.variant({
    mode: 'production',
    siteName: 'Chợ Quê',
    supportPhone: '(028) 3800.0000',
    helpEmail: 'giup@example.com',
  });
  expect(await site.ok('getSiteConfig')).toMatchObject({
    site_name: 'Chợ Quê',
    features: { demo: false, survey: false },
  });
  expect(await site.ok('getFooter')).toMatchObject({
    about_us: expect.stringContaining('Chợ Quê'),
    help: expect.arrayContaining([
      { label: 'Tổng đài (028) 3800.0000', url: 'tel:02838000000' },
      { label: 'giup@example.com', url: 'mailto:giup@example.com' },
    ]),
  });
});
