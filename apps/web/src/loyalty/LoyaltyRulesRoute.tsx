import { LoyaltyRulesScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Thể lệ hạng và điểm' });
  return <LoyaltyRulesScreen />;
}
