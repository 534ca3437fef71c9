import { HOUR_MS, type PaymentGateway, type PaymentProvider } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Context } from '../../../platform/context';
import { SIMULATOR_PATH } from '../banks';
import { type SimulatedPayment, simulatedPayments } from '../tables';

export type Sender = PaymentGateway | 'sepay';

/** A callback, ready to go to this path of the merchant. */
interface Message {
  path: string;
  method: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
}

export interface Reporter {
  /** Undefined when the provider sends nothing for this outcome. */
  callbackFor(payment: SimulatedPayment): Message | undefined;
  isAcknowledged(response: Response): Promise<boolean>;
}

/** A gateway as its documentation describes it. None shares code with the adapter that it checks. */
export interface Simulator extends Reporter {
  app: Hono;
  returnFor(payment: SimulatedPayment): string;
}

type NewPayment = Pick<SimulatedPayment, 'reference' | 'amount' | 'fields' | 'expires_at'>;

export function booksOf({ db, now }: Context, provider: PaymentProvider) {
  return {
    /** Undefined when the reference is taken. */
    async open(payment: NewPayment, status: SimulatedPayment['status'] = 'pending') {
      const [opened] = await db()
        .insert(simulatedPayments)
        .values({ ...payment, provider, status, changed_at: new Date(now()) })
        .onConflictDoNothing()
        .returning();
      return opened;
    },

    async find(reference = '') {
      const { provider: at, reference: named } = simulatedPayments;
      const [payment] = await db()
        .select()
        .from(simulatedPayments)
        .where(and(eq(at, provider), eq(named, reference)));
      return payment;
    },
  };
}

export function stateOf({ status, expires_at }: SimulatedPayment, now: number) {
  return status === 'pending' && now >= expires_at.getTime() ? 'expired' : status;
}

export const payPageOf = ({
  provider,
  reference,
}: Pick<SimulatedPayment, 'provider' | 'reference'>) =>
  `${SIMULATOR_PATH}/${provider}/${reference}`;

const scalar = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));

/** A JSON body's fields as text; none if it is anything else. */
export async function readFields(request: Request): Promise<Partial<Record<string, string>>> {
  const body = await request.json().catch(() => null);
  return z.safeParse(z.record(z.string(), scalar), body).data ?? {};
}

export function queryOf(fields: Record<string, unknown>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) query.set(name, String(value));
  return query.toString();
}

/** Only the path of a merchant's address is used, so a simulator never leaves this machine. */
export function pathOf(url = '', query?: Record<string, unknown>): string {
  return new URL(url).pathname + (query ? `?${queryOf(query)}` : '');
}

export function jsonPost(path: string, body: unknown, headers?: Record<string, string>): Message {
  return {
    path,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

/** "2026-01-16 00:31:00", in Vietnam. */
export function localTime(time: Date | number): string {
  return new Date(+time + 7 * HOUR_MS).toISOString().slice(0, 19).replace('T', ' ');
}

/** What the bank calls a transfer, whoever reports it. */
export const bankReferenceOf = ({ id }: SimulatedPayment) => `FT${26_000_000_000 + id}`;
