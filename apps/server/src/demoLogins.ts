import { findUserByPhone, isRightPassword } from './modules/account';
import { DEMO_ROLES } from './modules/demo';
import type { Context } from './platform/context';

/** The phones whose published password still works, in a database that began as a demo. */
export async function openDemoLogins(context: Context): Promise<string[]> {
  const open: string[] = [];
  for (const { phone, password } of Object.values(DEMO_ROLES)) {
    const user = await findUserByPhone(context, phone);
    if (user && (await isRightPassword(user.password_hash, password))) open.push(phone);
  }
  return open;
}
