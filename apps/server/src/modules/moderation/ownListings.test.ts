import { REPORT_REASON } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { sellersOn } from '../../testing/sellers';

const server = await startTestServer();
const { person, post } = sellersOn(server);

test('a moderator’s own listing is approved by a colleague', async () => {
  const moderator = await person('moderator');
  const { id, version } = await post(moderator, { title: 'Xe tặng kèm vape' });

  const { body } = await server.call('approveListing', { id, version }, moderator);
  expect(body.code).toBe('own_listing');
  await server.ok('approveListing', { id, version }, await person('moderator'));
});

test('reports of a moderator’s own listing are dismissed by a colleague', async () => {
  const moderator = await person('moderator');
  const { id } = await post(moderator);
  await server.ok('reportListing', { id, reason_id: REPORT_REASON.gone, note: '' }, await person());
  const dismissal = { id, up_to: new Date(server.context.now()).toISOString() };

  const { body } = await server.call('dismissListingReports', dismissal, moderator);
  expect(body.code).toBe('own_listing');
  await server.ok('dismissListingReports', dismissal, await person('moderator'));
});

test('an administrator, who may be the only member of staff, approves their own', async () => {
  const administrator = await person('administrator');
  const { id, version } = await post(administrator, { title: 'Xe tặng kèm vape' });
  expect((await server.call('approveListing', { id, version }, administrator)).status).toBe(200);
});
