import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { sellersOn } from '../../testing/sellers';
import { actOnListing, decideListing } from '../lifecycle';
import { decideStreet, proposeStreet } from '../place';

const server = await startTestServer();
const { context } = server;
const { person, post, edit, queue } = sellersOn(server);

const body = `Xe nữ đi làm gần nhà, bảo dưỡng đều ở hãng, còn đủ hai chìa khóa và sổ bảo hành.
Máy chưa bung, dàn áo nguyên bản, ai cần thì chuyển cọc trước để giữ xe.`;

test('a banned word in the contact name waits, until staff let that name pass', async () => {
  const staff = await person('moderator');
  const row = await post(await person(), { contact_name: 'Tuấn Vape' });
  expect(row.state).toBe('waiting');
  expect((await queue(staff)).review.flags).toMatchObject([{ field: 'contact_name' }]);

  await server.ok('approveListing', { id: row.id, version: row.version }, staff);
  expect((await edit(row, { contact_name: 'Tuấn Vape' })).state).toBe('active');
});

test('a street’s name is screened until staff have approved it', async () => {
  const seller = await person();
  const district_id = PLACE.quan7;
  const { id } = await proposeStreet(context, seller.id, { district_id, name: 'Bán cần sa' });
  expect((await post(seller, { street_id: id })).state).toBe('waiting');

  await decideStreet(context, id, { approve: true });
  expect((await post(seller, { street_id: id })).state).toBe('active');
});

test('what staff took down does not return by being deleted and posted again', async () => {
  const [seller, staff] = [await person(), await person('moderator')];
  const row = await post(seller, { body });
  await decideListing(context, row.id, { approve: false, reason: 'Lừa cọc', staffId: staff.id });
  await actOnListing(context, row.id, 'delete', seller.id);

  expect((await post(seller, { body })).state).toBe('waiting');
});
