import { type Call, type CallName, calls, inputJsonSchema } from '@chophien/api/contract';
import { fieldsOf, withField } from '../../apps/server/src/testing/badInput/fields';
import { rewinding } from '../../apps/server/src/testing/badInput/rewindable';
import { findTarget } from '../../apps/server/src/testing/badInput/targets';
import type { World } from '../../apps/server/src/testing/badInput/world';

/** The name of the element and of the attribute that appear if the text is read as markup. */
export const MARK = 'x-bad';

/** A formula, and a way out of a script, a title and both kinds of quotes. */
export const SCRIPT = `=1' ${MARK}" ${MARK}></script></title><${MARK}><!--`;

/** Makes a call with the script in each text field that takes it. Answers how many did. */
export async function callWithScript(world: World, name: CallName): Promise<number> {
  const call: Call = calls[name];
  const { user, input } = await findTarget(world, name);
  let tainted = input;
  let taken = 0;

  for (const { path, valid } of fieldsOf(inputJsonSchema(call), input)) {
    if (valid !== undefined && typeof valid !== 'string') continue;
    const attempt = withField(tainted, path, `${SCRIPT} ${valid ?? ''}`);
    if (!call.input.safeParse(attempt).success) continue;
    const { status } = await rewinding(world.context, () => world.call(name, attempt, user));
    if (status !== 200) continue;
    tainted = attempt;
    taken += 1;
  }
  await world.ok(name, tainted, user);
  await world.runJobs();
  return taken;
}
