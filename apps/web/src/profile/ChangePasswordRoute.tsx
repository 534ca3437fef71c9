import { changePassword, useAction } from '@chophien/api';
import type { PasswordForm } from '@chophien/domain';
import { ChangePasswordScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useFinish } from './useFinish';
import { useSelf } from './useSelf';

export function Component() {
  usePageMeta({ title: 'Đổi mật khẩu' });
  const { self } = useSelf();
  const finish = useFinish();
  const { run, busy, failure } = useAction(changePassword);

  async function submit(form: PasswordForm) {
    const { data } = await run(form);
    if (data) finish('Đã đổi mật khẩu. Các thiết bị khác đã được đăng xuất.');
  }

  return (
    <ChangePasswordScreen
      phone={self.phone}
      busy={busy}
      failure={failure}
      onSubmit={(form) => void submit(form)}
    />
  );
}
