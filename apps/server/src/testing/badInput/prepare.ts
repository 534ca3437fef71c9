import type { CallName } from '@chophien/api/contract';
import * as z from 'zod/mini';
import type { Input } from '../requests';
import type { User, World } from './world';

/** Brings about what a call needs, and answers what then changes in its example. */
export type Preparation = (world: World, example: Input) => Promise<{ user?: User; input?: Input }>;

/** For the calls whose example no person of the demo can simply send. The owner sends the rest. */
export type Preparations = Partial<Record<CallName, Preparation>>;

export const changing =
  (input: Input): Preparation =>
  async () => ({ input });

/** The answer of a call that must succeed, as fields for the next one. */
export async function answerOf(world: World, name: CallName, input: Input, user?: User) {
  return z.parse(z.record(z.string(), z.unknown()), await world.ok(name, input, user));
}
