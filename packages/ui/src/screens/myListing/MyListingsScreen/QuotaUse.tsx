import { FREE_QUOTA, type MyListingFilters, type Remote } from '@chophien/domain';
import { Badge } from '../../../primitives/Badge/Badge';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';

export function QuotaUse({ filters }: { filters: Remote<MyListingFilters> }) {
  const quotas = filters.status === 'ready' ? filters.data.quotas : [];

  return (
    <Inline gap={2}>
      <Text tone="muted" size="compact">
        {quotas.length > 0
          ? 'Hạn mức tin đang dùng:'
          : `Mỗi danh mục có ${FREE_QUOTA} tin hiển thị miễn phí.`}
      </Text>
      {quotas.map(({ category_id, name, used, limit }) => (
        <Badge key={category_id} tone={used < limit ? 'brand' : 'caution'}>
          {`${name} ${used}/${limit}`}
        </Badge>
      ))}
    </Inline>
  );
}
