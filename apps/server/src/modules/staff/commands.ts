import { setUserRole } from '@chophien/api/contract';
import {
  FailureError,
  fullNameSchema,
  newPasswordSchema,
  normalizePhone,
  PASSWORD_LENGTH,
  type Role,
  validate,
} from '@chophien/domain';
import { commandName } from '../../platform/commandName';
import type { Context } from '../../platform/context';
import { createUser, findUserByPhone } from '../account';
import { recordAction } from '../audit';
import { changeRole, STANDING_FAILURE_CODE } from './standing';

const REFUSALS = new Map<string, string>([
  [
    STANDING_FAILURE_CODE.lastAdministrator,
    'That is the only administrator. Grant the role to somebody else first.',
  ],
  [STANDING_FAILURE_CODE.unchanged, 'The account has that role already.'],
  [STANDING_FAILURE_CODE.suspended, 'The account is suspended, so it cannot be given a role.'],
]);

function refuse(message: string): number {
  console.error(message);
  return 1;
}

const notAPhone = (typed: string) => refuse(`"${typed}" is not a Vietnamese mobile number.`);

function changeAndLog(context: Context, id: number, role: Role) {
  return context.transaction(async () => {
    await changeRole(context, null, id, role);
    await recordAction(context, {
      actorId: null,
      call: setUserRole,
      input: { id, role },
      output: {},
    });
  });
}

/** `readPassword` answers null when a password and its repetition differ. */
export async function createAdministratorCommand(
  context: Context,
  [typed = '', name = '']: string[],
  readPassword: () => Promise<string | null>,
): Promise<number> {
  const phone = normalizePhone(typed);
  const fullName = validate(fullNameSchema, name);
  if (!phone) return notAPhone(typed);
  if (!fullName.ok) return refuse('The name must have 2 to 60 characters.');
  if (await findUserByPhone(context, phone)) {
    return refuse(
      `${phone} has an account already. Use: ${commandName()} grant ${phone} administrator`,
    );
  }

  const given = await readPassword();
  if (given === null) return refuse('The two passwords differ.');
  const password = validate(newPasswordSchema, given);
  if (!password.ok)
    return refuse(
      `The password must have ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters.`,
    );

  await context.transaction(async () => {
    const id = await createUser(context, {
      phone,
      full_name: fullName.value,
      password: password.value,
    });
    await changeAndLog(context, id, 'administrator');
  });
  console.log(`${fullName.value} (${phone}) is an administrator, and can log in at /admin.`);
  return 0;
}

async function setRole(context: Context, typed: string, role: Role): Promise<number> {
  const phone = normalizePhone(typed);
  if (!phone) return notAPhone(typed);
  const user = await findUserByPhone(context, phone);
  if (!user) return refuse(`No account has the phone ${phone}.`);

  try {
    await changeAndLog(context, user.id, role);
  } catch (error) {
    const refusal = error instanceof FailureError && REFUSALS.get(error.failure.code);
    if (!refusal) throw error;
    return refuse(refusal);
  }
  console.log(`${user.full_name} (${phone}) now has the role: ${role}.`);
  return 0;
}

export async function grantCommand(
  context: Context,
  [phone = '', typed = '']: string[],
): Promise<number> {
  const role = typed.toLowerCase();
  if (role === 'moderator' || role === 'administrator') return setRole(context, phone, role);
  return refuse('The role must be moderator or administrator.');
}

export function revokeCommand(context: Context, [phone = '']: string[]): Promise<number> {
  return setRole(context, phone, 'user');
}
