import { SECOND_MS } from '@chophien/domain';
import { asc, desc, eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { type SimulatedPayment, simulatedCallbacks, simulatedPayments } from '../tables';
import type { Reporter, Sender } from './books';

/** What becomes of a payment's callback. One that is held waits to be released. */
export const DELIVERIES = ['now', 'repeat', 'delay', 'hold', 'drop'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export const DELAY_MS = 15 * SECOND_MS;
export const REPEATS = 3;

/** Carries callbacks to the merchant at `site()`. What it owes is stored, and outlives a restart. */
export function createCourier(
  { db, log }: Context,
  reporters: Record<Sender, Reporter>,
  site: () => string,
) {
  const timers = new Set<NodeJS.Timeout>();

  /** Answers whether the merchant gave the answer that this provider waits for. */
  async function send(sender: Sender, payment: SimulatedPayment): Promise<boolean> {
    const message = reporters[sender].callbackFor(payment);
    if (!message) return true;
    try {
      const response = await fetch(site() + message.path, { ...message, redirect: 'manual' });
      const isAcknowledged = await reporters[sender].isAcknowledged(response);
      if (!response.bodyUsed) await response.body?.cancel();
      return isAcknowledged;
    } catch {
      return false;
    }
  }

  function owed(where?: SQL, order = asc) {
    return db()
      .select({ callback: simulatedCallbacks, payment: simulatedPayments })
      .from(simulatedCallbacks)
      .innerJoin(simulatedPayments, eq(simulatedPayments.id, simulatedCallbacks.payment_id))
      .where(where)
      .orderBy(order(simulatedCallbacks.id));
  }

  /** One that is not acknowledged is held, to be sent again. */
  async function flush(where?: SQL, order = asc): Promise<void> {
    for (const { callback, payment } of await owed(where, order)) {
      const isThis = eq(simulatedCallbacks.id, callback.id);
      if (await send(callback.sender, payment)) await db().delete(simulatedCallbacks).where(isThis);
      else await db().update(simulatedCallbacks).set({ is_held: true }).where(isThis);
    }
  }

  function flushLater(where: SQL): void {
    const timer = setTimeout(() => {
      timers.delete(timer);
      flush(where).catch((error) => log.error({ error }, 'A simulated callback was not sent'));
    }, DELAY_MS);
    timers.add(timer);
  }

  return {
    async dispatch(sender: Sender, payment: SimulatedPayment, delivery: Delivery): Promise<void> {
      if (delivery === 'drop' || !reporters[sender].callbackFor(payment)) return;

      if (delivery === 'now' || delivery === 'repeat') {
        const copies = Array.from({ length: delivery === 'now' ? 1 : REPEATS });
        const answers = await Promise.all(copies.map(() => send(sender, payment)));
        if (answers.every(Boolean)) return;
      }

      const [callback] = await db()
        .insert(simulatedCallbacks)
        .values({ sender, payment_id: payment.id, is_held: delivery !== 'delay' })
        .returning();
      if (callback && !callback.is_held) flushLater(eq(simulatedCallbacks.id, callback.id));
    },

    /** Sends all that is owed, in the order of paying or against it. */
    release: (first: 'oldest' | 'newest' = 'oldest') =>
      flush(undefined, first === 'oldest' ? asc : desc),

    /** The callbacks that are owed, as they would be sent now. */
    async waiting() {
      return (await owed()).flatMap(({ callback: { sender }, payment }) => {
        const message = reporters[sender].callbackFor(payment);
        return message ? { sender, amount: payment.amount, ...message } : [];
      });
    },

    /** Takes up the delays that a stop cut short. */
    resume: () => flushLater(eq(simulatedCallbacks.is_held, false)),

    stop() {
      for (const timer of timers) clearTimeout(timer);
      timers.clear();
    },
  };
}

export type Courier = ReturnType<typeof createCourier>;
