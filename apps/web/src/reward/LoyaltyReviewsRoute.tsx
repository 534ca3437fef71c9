import {
  getLoyaltyReviews,
  saveLoyaltyReview,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { decodePage, loyaltyReviewStatusSchema, pageWindow } from '@chophien/domain';
import { LoyaltyReviewsScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Xét thưởng' });
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const save = useAction(saveLoyaltyReview);
  const [query] = useSearchParams();
  const status = loyaltyReviewStatusSchema.safeParse(query.get('status')).data ?? 'unreviewed';
  const page = decodePage(query);
  const input = { status, ...pageWindow(page) };

  async function onReview(id: number, review_type_id: number) {
    const { data, failure } = await save.run({ id, review_type_id });
    if (data) {
      toasts.show({ tone: 'positive', message: 'Đã lưu kết quả xét thưởng.' });
      await refresh(getLoyaltyReviews, input);
    }
    return failure;
  }

  return (
    <LoyaltyReviewsScreen
      reviews={useCall(getLoyaltyReviews, input)}
      status={status}
      page={page}
      onReview={onReview}
    />
  );
}
