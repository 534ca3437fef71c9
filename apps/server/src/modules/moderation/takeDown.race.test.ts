import { SERVICE } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { startTestServer } from '../../testing';
import { IS_POSTGRES } from '../../testing/database';
import { lockUser } from '../account';
import { openInvoice } from '../invoice';
import { startPeriod } from '../promotion';
import { reject } from './decide';

const server = await startTestServer();
const { context } = server;

async function someoneWaits() {
  const { rows } = await context.db().execute(sql`
    select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`);
  return rows.length > 0;
}

test.runIf(IS_POSTGRES)(
  'a take-down does not deadlock with whoever paid for the listing',
  async () => {
    const [buyer, seller] = [await server.signUp(), await server.signUp()];
    const [id] = await server.publish({ user_id: seller.id });
    const free = { amount: 0, rank_discount: 0, coupon_discount: 0, total: 0, vat: 0 };
    const line = {
      service_id: SERVICE.vip3,
      name: 'VIP 3',
      unit: 'day',
      quantity: 1,
      unit_price: 0,
    };
    const invoice = await openInvoice(
      context,
      { ...free, user_id: buyer.id, request_id: crypto.randomUUID(), request: '', rank_percent: 0 },
      [{ ...free, ...line, vat_percent: 0 }],
    );
    const period = { listingId: id, serviceId: SERVICE.vip3, days: 1, invoiceId: invoice.id };
    await startPeriod(context, period);

    let onHolding: () => void;
    const holding = new Promise<void>((resolve) => {
      onHolding = resolve;
    });
    const purchase = context.transaction(async () => {
      await lockUser(context, buyer.id);
      onHolding();
      await vi.waitUntil(someoneWaits, { timeout: 60_000 });
      await lockUser(context, seller.id);
    });
    await holding;
    const verdict = { id, version: 1, staffId: buyer.id, reason: 'Tin sai sự thật' };

    await Promise.all([purchase, reject(context, verdict, 'approved')]);
    expect((await server.ok('searchListings', {})).total).toBe(0);
  },
);
