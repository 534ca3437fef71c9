import { type Call, pathParameters } from '@chophien/api/contract';
import type { Context } from '../../platform/context';
import type { StaffAction } from '../../platform/http/api';
import { auditLog } from './tables';

const SECRET = /password|token|secret|proof|otp|signature|(^|_)key$/;

/** They guard a call, and tell a reader nothing. */
const PLUMBING = ['request_id', 'version'];

const NAME_FIELDS = ['title', 'name', 'number', 'code', 'term', 'reference'];

const LONGEST_TEXT = 500;

export const isLogged = (field: string) => !SECRET.test(field) && !PLUMBING.includes(field);

export const targetKindOf = ({ path }: Call) => /\/admin\/([^/]+)/.exec(path)?.[1] ?? path;

/** The input's field that says what a call acts on. A call that creates something answers an `id`. */
export const targetFieldOf = (call: Call) => pathParameters(call)[0] ?? 'id';

function loggedFields(value: object): [string, unknown][] {
  return Object.entries(value)
    .filter(([field, each]) => isLogged(field) && each !== undefined)
    .map(([field, each]) => [field, loggedValue(each)]);
}

function loggedValue(value: unknown): unknown {
  if (value instanceof File) return loggedValue(value.name);
  if (Array.isArray(value)) return value.map(loggedValue);
  if (typeof value === 'object' && value !== null) return Object.fromEntries(loggedFields(value));
  if (typeof value !== 'string') return value;

  // PostgreSQL's JSON takes neither a NUL nor half of a surrogate pair.
  const characters = [...value.replace(/[\0\p{Cs}]/gu, '')];
  return characters.slice(0, LONGEST_TEXT).join('') + (characters.length > LONGEST_TEXT ? '…' : '');
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'number' || (typeof value === 'string' && value !== '')
    ? String(value)
    : undefined;
}

/** Call it in the transaction that makes the change. */
export async function recordAction(
  { db, now }: Context,
  { actorId, call, input, output }: StaffAction,
): Promise<void> {
  const given = new Map(loggedFields(input));
  const answered = new Map(typeof output === 'object' && output ? loggedFields(output) : []);
  const either = (field: string) => textOf(given.get(field)) ?? textOf(answered.get(field));
  const targetField = targetFieldOf(call);

  await db()
    .insert(auditLog)
    .values({
      created_at: new Date(now()),
      actor_id: actorId,
      action: call.action ?? call.summary,
      target_kind: targetKindOf(call),
      target_id: either(targetField),
      target_name: NAME_FIELDS.map(either).find(Boolean),
      input: [...given].filter(([field]) => field !== targetField),
    });
}
