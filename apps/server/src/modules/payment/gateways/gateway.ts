import { SECOND_MS } from '@chophien/domain';
import type { OrderRow } from '../tables';

/** MoMo asks for at least this. */
export const GATEWAY_TIMEOUT_MS = 30 * SECOND_MS;

type Order = Pick<OrderRow, 'reference' | 'amount' | 'created_at' | 'expires_at'>;

interface Checkout extends Order {
  /** The top-up's code. */
  code: string;
  userId: number;
  /** The payer's network address. */
  address: string;
  returnUrl: string;
  callbackUrl: string;
}

/** Money that a gateway says it has taken. */
export interface Payment {
  amount: number;
  /** The gateway's or the bank's number for it. */
  reference: string | null;
  /** The note of a bank transfer. */
  content?: string;
  /** The payer was charged, but the gateway has doubts. */
  isHeld?: boolean;
}

export interface Standing {
  /** `unpaid` is the gateway's word that nothing is under way. Whatever is unclear is `unknown`. */
  state: 'paid' | 'unpaid' | 'failed' | 'cancelled' | 'expired' | 'unknown';
  payments?: Payment[];
  /** Why it is unknown. Safe to log. */
  problem?: string;
}

/** A callback whose signature and merchant were right. */
export interface Callback extends Standing {
  reference: string;
  amount: number;
}

export type Verdict =
  'recorded' | 'repeated' | 'forged' | 'unknown_order' | 'wrong_amount' | 'error';

export interface Gateway {
  /** A name for a new order, in the gateway's format, that nobody can guess. */
  newReference(now: number): string;
  create(checkout: Checkout): Promise<{ payUrl: string } | { problem: string }>;
  query(order: Order, now: number): Promise<Standing>;
  /** Undefined unless it is the gateway's own, and meant for this merchant. */
  readCallback(request: Request): Promise<Callback | undefined>;
  acknowledge(verdict: Verdict): Response;
  isSignedReturn(query: Record<string, string>): boolean;
}
