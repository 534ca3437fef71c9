import { SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { giveMoney } from '../../testing/money';
import { hiringSteps } from '../recruiter/testHiring';

const server = await startTestServer();
const { person, applicant, company, postJob, order } = hiringSteps(server);

const idsOf = (cards) => cards.map(({ id }) => id);

test('a card names an approved employer, unless the job is anonymous', async () => {
  const [owner, waiting] = [await company(), await applicant()];
  const expected = new Map([
    [await postJob(owner), owner.form.name],
    [await postJob(owner, { is_anonymous: true }), undefined],
    [await postJob(waiting), undefined],
  ]);
  await server.publish({});

  const { items } = await server.ok('findJobs');
  expect(new Map(items.map(({ id, employer }) => [id, employer?.name]))).toEqual(expected);
  for (const [id, name] of expected) {
    expect((await server.ok('getJobEmployer', { id })).employer?.name).toBe(name);
  }
});

test('each filter narrows the jobs, and a salary band counts what it finds', async () => {
  const poster = await person('Bảo');
  const job = (attributes, min, max) =>
    postJob(poster, { attributes, price: min, price_unit: 'month', salary: { min, max } });
  const wide = await job({ job_type: 1, contract_type: 1, experience: 2 }, 6_000_000, 18_000_000);
  const low = await job({ job_type: 13, contract_type: 2, experience: 3 }, 4_000_000, 5_000_000);

  for (const [filters, id] of [
    [{ job_type: 13 }, low],
    [{ contract_type: 1 }, wide],
    [{ experience: 3 }, low],
    [{ price_min: 15_000_000 }, wide],
  ]) {
    expect(idsOf((await server.ok('findJobs', filters)).items)).toEqual([id]);
  }

  const { salary_bands } = await server.ok('getJobConfig');
  const totals = [];
  for (const { min, max } of salary_bands) {
    totals.push((await server.ok('findJobs', { price_min: min, price_max: max })).total);
  }
  const { items } = await server.ok('getJobFilterValues', { keys: ['price'] });
  expect(items[0].choices.map(({ total }) => total)).toEqual(totals);
  expect(totals[0]).toBe(2);
});

test('a top job has the strip of the first page, where it fits the search', async () => {
  const poster = await person('Bảo');
  await giveMoney(server.context, poster.id, 5_000_000);
  const [classified_id] = [await postJob(poster), await postJob(poster)];
  const basket = { classified_id, items: [{ service_id: SERVICE.jobTop, days: 7 }] };
  await server.ok('buyBasket', await order(poster, basket), poster);

  const topOf = async (input) => idsOf((await server.ok('findJobs', input)).top);
  expect(await topOf({})).toEqual([classified_id]);
  expect(await topOf({ job_type: 1 })).toEqual([]);
  expect(await topOf({ offset: 1 })).toEqual([]);
});
