import { SERVICE } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { users } from '../account';
import { refundUnusedDays } from '.';
import { shopSteps } from './testShop';

const server = await startTestServer();
const { context } = server;
const shop = shopSteps(server);

test('no refund goes to the wallet of a deleted account', async () => {
  const buyer = await shop.seller(70_000);
  const { id } = await shop.buy(buyer, [{ service_id: SERVICE.vip3, days: 7 }]);
  const deleted = { deleted_at: new Date(context.now()), phone: null };
  await context.db().update(users).set(deleted).where(eq(users.id, buyer.id));

  const admin = await server.signUpStaff();
  const { body } = await server.call('refundInvoice', { id, reason: 'Khách mua nhầm' }, admin);
  expect(body.code).toBe('invoice_not_refundable');

  await refundUnusedDays(context, buyer.classified_id);
  expect(await shop.balances(buyer)).toEqual({ main: 0, promotional: 0 });
  expect((await shop.listing(buyer.classified_id)).services).toBe(0);
});
