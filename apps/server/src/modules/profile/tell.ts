import { PATH } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { notify } from '../notification';

/** Tells a user of a change to their account, in case it was somebody else's doing. */
export async function tellOfChange(
  context: Context,
  user_id: number,
  title: string,
): Promise<void> {
  const body = `Nếu không phải bạn thực hiện, hãy đổi mật khẩu ngay và gọi ${context.settings.supportPhone}.`;
  await notify(context, { user_id, kind: 'account', title, body, url: PATH.profile });
}
