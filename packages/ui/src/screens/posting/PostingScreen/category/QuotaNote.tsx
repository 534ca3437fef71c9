import type { PostingStart } from '@chophien/domain';
import { Text } from '../../../../primitives/Text/Text';

/** How many more free listings fit in a root category; undefined where there is no limit. */
export function quotaLeft({ quotas }: PostingStart, rootId: number): number | undefined {
  const quota = quotas.find(({ category_id }) => category_id === rootId);
  return quota && Math.max(0, quota.limit - quota.used);
}

export function QuotaNote({ left }: { left: number | undefined }) {
  if (left === undefined) return null;
  return (
    <Text as="span" size="small" tone={left > 0 ? 'muted' : 'critical'}>
      {left > 0 ? `Còn ${left} tin miễn phí` : 'Đã hết tin miễn phí, đăng thêm có phí'}
    </Text>
  );
}
