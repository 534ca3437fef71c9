import { sampleProjects, sampleStreets } from '@chophien/domain/samples';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import {
  findLatestProjects,
  findProject,
  namesOfSites,
  STARTER_PROJECTS,
  STARTER_STREETS,
} from '.';
import { districts } from './gazetteer';
import { projects, streets } from './tables';

const server = await startTestServer();
const { context } = server;
const QUAN_7 = { district_id: PLACE.quan7 };
const namesIn = async (call, district) =>
  (await server.ok(call, district)).items.map(({ name }) => name);

test('the starter lists keep their ids, which listings store', async () => {
  const lines = (sites) =>
    sites.map(({ id, district_id, name }) => `${id} ${district_id} ${name}\n`).join('');
  await expect(lines(STARTER_STREETS) + lines(STARTER_PROJECTS)).toMatchFileSnapshot(
    'starter/storedIds.txt',
  );
});

test.each([[STARTER_STREETS], [STARTER_PROJECTS]])(
  'each entry is in a real district, once',
  (sites) => {
    expect(sites.filter(({ district_id }) => !districts.has(district_id))).toEqual([]);
    expect(new Set(sites.map(({ id }) => id)).size).toBe(sites.length);
    expect(new Set(sites.map(({ district_id, name }) => district_id + name)).size).toBe(
      sites.length,
    );
  },
);

test('an empty database serves the starter lists, which stories take their samples from', async () => {
  const { headers, body } = await server.call('getStreets', QUAN_7);
  expect(headers.get('Cache-Control')).toBe('public, max-age=60');
  expect(body.items).toEqual(expect.arrayContaining(sampleStreets(PLACE.quan7)));
  expect((await server.ok('getProjects', QUAN_7)).items).toEqual(sampleProjects(PLACE.quan7));
});

test('a district without any is empty, and an unknown one is 404', async () => {
  for (const call of ['getStreets', 'getProjects']) {
    expect(await server.ok(call, { district_id: 783 })).toEqual({ items: [], total: 0 });
    expect((await server.call(call, { district_id: 99_999 })).status).toBe(404);
  }
});

test('added rows take new ids, and their place in the alphabet', async () => {
  await context
    .db()
    .insert(streets)
    .values({ ...QUAN_7, name: 'Bùi Văn Ba' });
  const [added] = await context
    .db()
    .insert(projects)
    .values({ ...QUAN_7, name: 'Ánh Dương' })
    .returning();

  expect((await namesIn('getStreets', QUAN_7)).slice(0, 2)).toEqual(['Bùi Văn Ba', 'Đào Trí']);
  expect(await findLatestProjects(context, 2)).toEqual([added, STARTER_PROJECTS.at(-1)]);
  expect(
    await namesOfSites(context, [
      { street_id: 778_001, project_id: added.id },
      { street_id: null },
    ]),
  ).toEqual({
    streets: new Map([[778_001, 'Huỳnh Tấn Phát']]),
    projects: new Map([[added.id, 'Ánh Dương']]),
  });
});

test('a row with a starter id corrects that entry, even its district', async () => {
  const corrected = { id: 9, district_id: 783, name: 'Sunrise City Mới' };
  await context.db().insert(projects).values(corrected);

  expect(await findProject(context, 9)).toEqual(corrected);
  expect(await namesIn('getProjects', QUAN_7)).toEqual(['Eco Green Saigon', 'Phú Mỹ Hưng']);
  expect(await namesIn('getProjects', { district_id: 783 })).toEqual([corrected.name]);
});
