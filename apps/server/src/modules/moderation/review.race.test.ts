import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { sellersOn } from '../../testing/sellers';
import { findListing } from '../listing';

const server = await startTestServer();
const { person, post } = sellersOn(server);

test('of two moderators at once, one decides and the other is told', async () => {
  const [one, other] = [await person('moderator'), await person('moderator')];
  const { id, version } = await post(await person(), { title: 'Xe tặng kèm vape' });

  const [approval, rejection] = await Promise.all([
    server.call('approveListing', { id, version }, one),
    server.call('rejectListing', { id, version, reason: 'Tin có hàng cấm.' }, other),
  ]);

  const [state, loser] = approval.status === 200 ? ['active', rejection] : ['rejected', approval];
  expect(loser.body.code).toBe('already_decided');
  expect((await findListing(server.context, id)).state).toBe(state);
});
