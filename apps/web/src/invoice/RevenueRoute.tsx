import { getRevenue, useCall } from '@chophien/api';
import { revenueSpanSchema } from '@chophien/domain';
import { RevenueScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Doanh thu' });
  const [query] = useSearchParams();
  const span = revenueSpanSchema.safeParse(query.get('span')).data ?? '30d';
  return <RevenueScreen span={span} revenue={useCall(getRevenue, { span })} />;
}
