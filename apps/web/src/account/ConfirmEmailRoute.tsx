import { confirmEmail, useAction } from '@chophien/api';
import { ConfirmEmailScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useLinkSecret } from './useLinkSecret';

export function Component() {
  usePageMeta({ title: 'Xác nhận e-mail' });
  const secret = useLinkSecret();
  const { run, busy, failure, data } = useAction(confirmEmail);

  return (
    <ConfirmEmailScreen
      linkMissing={secret === null}
      busy={busy}
      failure={failure}
      confirmed={data?.email ?? null}
      onConfirm={() => secret && void run({ verify_hash: secret.verify_hash })}
    />
  );
}
