import { LoyaltyQuestionsScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Hỏi đáp về hạng và điểm' });
  return <LoyaltyQuestionsScreen />;
}
