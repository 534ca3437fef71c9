import type { Call, OwnedKind } from '@chophien/api/contract';
import type { Context } from '../context';
import { forbidden, notFound } from './apiError';

/** Whether every one of these ids is the user's. They are distinct, and there is at least one. */
export type Owns = (context: Context, userId: number, ids: number[]) => Promise<boolean>;

export type Ownership = Record<OwnedKind, Owns>;

/** Holds a call to the `owns` of its declaration. */
export async function assertOwns(
  context: Context,
  ownership: Ownership,
  { owns }: Call,
  userId: number,
  input: object,
): Promise<void> {
  if (!owns) return;
  const named: number | number[] = Reflect.get(input, owns.field) ?? [];
  const ids = [...new Set([named].flat())];
  if (ids.length === 0 || (await ownership[owns.kind](context, userId, ids))) return;
  throw owns.kind === 'listing' ? forbidden() : notFound();
}
