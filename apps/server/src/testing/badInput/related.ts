import { type CallName, callNames, calls, routePattern } from '@chophien/api/contract';
import type { Input } from '../requests';

const NEAREST = 4;

/** `/api`, the service and the version say nothing of what a call is about. */
const LEAST_SHARED = 5;

export const isObject = (value: unknown): value is Input =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function sharedSegments(a: CallName, b: CallName): number {
  const others = routePattern(calls[b]).split('/');
  const segments = routePattern(calls[a]).split('/');
  const differing = segments.findIndex((segment, at) => segment !== others[at]);
  return differing < 0 ? segments.length : differing;
}

/** The calls that read what this one is about, as far as their paths tell. */
export function readersOf(name: CallName): CallName[] {
  return callNames
    .filter((other) => other !== name && calls[other].method === 'GET')
    .map((other) => ({ other, shared: sharedSegments(name, other) }))
    .filter(({ shared }) => shared >= LEAST_SHARED)
    .sort((a, b) => b.shared - a.shared || calls[a.other].path.length - calls[b.other].path.length)
    .slice(0, NEAREST)
    .map(({ other }) => other);
}

/** Everything with an id in an answer, outermost first. */
export function rowsIn(answer: unknown): Input[] {
  if (Array.isArray(answer)) return answer.flatMap(rowsIn);
  if (!isObject(answer)) return [];
  return 'id' in answer ? [answer] : Object.values(answer).flatMap(rowsIn);
}
