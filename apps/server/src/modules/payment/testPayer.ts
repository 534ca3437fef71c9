import { randomUUID } from 'node:crypto';
import { calls } from '@chophien/api/contract';
import type { PaymentGateway } from '@chophien/domain';
import * as z from 'zod/mini';
import type { startTestServer } from '../../testing';
import { balancesOf } from '../wallet';

type Server = Awaited<ReturnType<typeof startTestServer>>;

export const AMOUNT = 200_000;

/** A new user, with the steps of topping up. */
export async function newPayer(server: Server) {
  const user = await server.signUp();

  async function start(changes = {}) {
    const input = { amount: AMOUNT, request_id: randomUUID(), ...changes };
    return z.parse(calls.createDeposit.output, await server.ok('createDeposit', input, user));
  }

  async function checkOut(gateway: PaymentGateway, id: number) {
    const name = `${gateway}Checkout` as const;
    return z.parse(calls[name].output, await server.ok(name, { id }, user)).pay_url;
  }

  return {
    ...user,
    start,
    checkOut,

    async order(gateway: PaymentGateway, changes = {}) {
      const deposit = await start(changes);
      return { ...deposit, payUrl: await checkOut(gateway, deposit.id) };
    },

    async orderTransfer() {
      const { id } = await start();
      const order = await server.ok('createTransferQr', { id }, user);
      return { id, ...z.parse(calls.createTransferQr.output, order) };
    },

    /** As stored, without asking any gateway. The newest first. */
    history: async () =>
      z.parse(calls.getDeposits.output, await server.ok('getDeposits', {}, user)).items,

    balance: async () => (await balancesOf(server.context, user.id)).main,
  };
}
