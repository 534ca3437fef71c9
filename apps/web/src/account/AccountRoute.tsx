import { AccountScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useTheme } from '../shell/useTheme';
import { useSite } from '../site/site';
import { useSession } from './useSession';

export function Component() {
  usePageMeta({ title: 'Tài khoản' });
  return <AccountScreen self={useSession().self} config={useSite().config} {...useTheme()} />;
}
