import type { Context } from '../../platform/context';
import { updateUser } from '../account';
import type { Demo } from './demo';

export async function fillStaff(context: Context, demo: Demo): Promise<void> {
  await updateUser(context, demo.administratorId, { role: 'administrator' });
  await updateUser(context, demo.moderatorId, { role: 'moderator' });
}
