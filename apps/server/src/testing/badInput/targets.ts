import { type Call, type CallName, calls } from '@chophien/api/contract';
import { exampleInput } from '@chophien/api/mocks';
import { FIRST } from '../owned';
import { jpegFile } from '../pictures';
import type { Input } from '../requests';
import { ACCOUNT_PREPARATIONS } from './prepareAccounts';
import { MARKET_PREPARATIONS } from './prepareMarket';
import { readersOf, rowsIn } from './related';
import { rewinding } from './rewindable';
import type { User, World } from './world';

/** Who makes a call, and an input that is right in every way. */
export interface Target {
  user: User;
  input: Input;
}

const PREPARATIONS = { ...ACCOUNT_PREPARATIONS, ...MARKET_PREPARATIONS };

const ROWS_TRIED = 8;

/** The fields that name a row, or the state in which it was seen. */
const FROM_ROW = /^(id|version|\w+ed_at|tax_code)$/;

function callersOf({ people }: World, { access }: Call): User[] {
  if (access === 'agent') return [people.agent];
  if (access === 'anyone') return [people.seller, people.owner];
  return access === 'user' ? Object.values(people) : [people.administrator];
}

const aimedAt = (input: Input, id: unknown): Input => ({
  ...input,
  ...Object.fromEntries(
    Object.entries({ id, ids: [id], classified_id: id }).filter(([key]) => key in input),
  ),
});

async function* guesses(world: World, name: CallName): AsyncGenerator<Target> {
  const call: Call = calls[name];
  const { owner } = world.people;
  const example: Input = {
    ...exampleInput(name),
    ...('classified_id' in call.input.shape && { classified_id: world.listingId }),
    ...(call.multipart && { file: await jpegFile(40, 30) }),
  };
  const ownedId = call.owns && (await world.make[call.owns.kind]?.(owner));
  const aimed = ownedId ? aimedAt(example, ownedId) : example;

  const prepared = await PREPARATIONS[name]?.(world, aimed);
  const input = { ...aimed, ...prepared?.input };
  if (prepared || ownedId) yield { user: prepared?.user ?? owner, input };

  const callers = callersOf(world, call);
  for (const user of callers) {
    yield { user, input };
    yield { user, input: aimedAt(input, FIRST) };
  }
  for (const user of callers) {
    for (const reader of readersOf(name)) {
      const { body } = await world.call(reader, exampleInput(reader), user);
      for (const row of rowsIn(body).slice(0, ROWS_TRIED)) {
        const seen = Object.entries(row).filter(([key]) => key in input && FROM_ROW.test(key));
        yield { user, input: { ...aimedAt(input, row.id), ...Object.fromEntries(seen) } };
      }
    }
  }
}

/**
 * Tries the call's example as each person and on each row in sight, until it succeeds. Failing
 * that, it answers the first try with its `refusal`.
 */
export async function findTarget(
  world: World,
  name: CallName,
): Promise<Target & { refusal?: string }> {
  let first: (Target & { refusal: string }) | undefined;
  for await (const target of guesses(world, name)) {
    const { status, body } = await rewinding(world.context, () =>
      world.call(name, target.input, target.user),
    );
    if (status === 200) return target;
    first ??= { ...target, refusal: `${status} ${JSON.stringify(body)}` };
  }
  if (!first) throw new Error(`Nobody can call ${name}`);
  return first;
}
