import { type Call, type CallName, calls, hasBody, inputJsonSchema } from '@chophien/api/contract';
import { exampleInput } from '@chophien/api/mocks';
import { MAX_ID } from '@chophien/domain';
import { createRandom, type Random } from '@chophien/domain/samples';
import * as z from 'zod/mini';
import { hasLongRun } from '../../platform/http/markRuns';
import type { Input } from '../requests';
import { BAD_BODIES } from './bodies';
import { fieldsOf, withField } from './fields';
import { readersOf, rowsIn } from './related';
import { checkConstraints, rewinding } from './rewindable';
import { createTally, type Tally } from './tally';
import { findTarget, type Target } from './targets';
import { badValues, Raw } from './values';
import { encode, shown } from './wire';
import type { World } from './world';

/** `risky` is what the schema lets through with something that a column may not hold. */
type Sort = 'risky' | 'allowed' | 'refused';

function isRisky(value: unknown): boolean {
  if (value instanceof Raw) return !/^[[{]/.test(value.json);
  if (typeof value === 'number') return Math.abs(value) > MAX_ID;
  if (typeof value === 'string') return /[\0\p{Cs}]|^(000\d|9999)-/u.test(value);
  return (
    typeof value === 'object' &&
    Object.entries(value ?? {})
      .flat()
      .some(isRisky)
  );
}

function sortOf(call: Call, input: Input): Sort {
  if (Object.values(input).some(hasLongRun)) return 'refused';
  const { success, data } = z.safeParse(call.input, input);
  if (!success) return 'refused';
  return isRisky(data) ? 'risky' : 'allowed';
}

const parsed = new Map<Raw, unknown>();

function parsedValue(value: unknown): unknown {
  if (!(value instanceof Raw)) return value;
  if (!parsed.has(value)) parsed.set(value, JSON.parse(value.json));
  return parsed.get(value);
}

/** Bad values, each in one field, until there are `depth` of each sort. */
function* casesFor(call: Call, valid: Input, depth: number, random: Random) {
  const all = fieldsOf(inputJsonSchema(call), valid).flatMap(({ path, ...field }) =>
    badValues(field.schema, field.valid, random).map((value) => ({
      path,
      value,
      order: random.between(0, 1),
    })),
  );
  const room: Record<Sort, number> = { risky: depth, allowed: depth, refused: depth };

  for (const { path, value } of all.sort((a, b) => a.order - b.order)) {
    const onlyRiskyFit = room.allowed <= 0 && room.refused <= 0;
    if (onlyRiskyFit && !isRisky(value)) continue;
    const sort = sortOf(call, withField(valid, path, parsedValue(value)));
    if (room[sort]-- > 0) yield { path, value };
  }
}

/** What was stored must not break the jobs that it starts, nor the calls that show it. */
async function follow(world: World, name: CallName, { user, input }: Target, answer: string) {
  await checkConstraints(world.context);
  await world.runJobs();
  const id = rowsIn(JSON.parse(answer))[0]?.id ?? input.id ?? input.classified_id;
  for (const reader of readersOf(name)) {
    await world.call(reader, { ...exampleInput(reader), id }, user);
  }
}

async function fuzzCall(world: World, tally: Tally, name: CallName, depth: number, random: Random) {
  const call: Call = calls[name];
  const target = await findTarget(world, name);

  function send(input: Input, init: RequestInit = {}) {
    const { path, body } = encode(call, input);
    const headers = new Headers(init.headers);
    headers.set('Authorization', `Bearer ${target.user.token}`);
    return world.request(path, { method: call.method, body, ...init, headers });
  }
  const afterwards =
    call.method !== 'GET' ? (answer: string) => follow(world, name, target, answer) : undefined;

  for (const { path, value } of casesFor(call, target.input, depth, random)) {
    const input = withField(target.input, path, value);
    await tally.attempt(`${name} ${path.join('.')}=${shown(value)}`, () => send(input), afterwards);
  }
  const bodies = hasBody(call) ? random.some(Object.entries(BAD_BODIES), depth) : [];
  for (const [label, init] of bodies) {
    await tally.attempt(`${name} body ${label}`, () => send(target.input, init()));
  }
  return target.refusal;
}

/** A call's cases depend on the seed and its own name, so one call can be run again alone. */
const seedFor = (name: string, seed: number) =>
  [...name].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), seed);

/**
 * Sends each call up to `depth` cases of each sort, which the seed picks. `unreached` holds the calls
 * whose valid input was refused too.
 */
export async function fuzzCalls(world: World, names: CallName[], depth: number, seed: number) {
  const tally = createTally(world);
  const unreached: Partial<Record<CallName, string>> = {};

  for (const name of names) {
    const refusal = await rewinding(world.context, () =>
      fuzzCall(world, tally, name, depth, createRandom(seedFor(name, seed))),
    ).catch(String);
    if (refusal) unreached[name] = refusal;
  }
  return { ...tally.result, unreached };
}
