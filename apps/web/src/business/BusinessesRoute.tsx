import {
  decideBusiness,
  getReviewedBusiness,
  getReviewedBusinesses,
  getWaitingWork,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  dataOf,
  decodePage,
  ORGANIZATION_STATUS,
  organizationStatusSchema,
  pageWindow,
} from '@chophien/domain';
import { BusinessQueueScreen, BusinessReviewScreen } from '@chophien/ui';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useOpenId } from '../staff/useOpenId';

function groupOf(text: string | null) {
  if (text === 'all') return text;
  return organizationStatusSchema.safeParse(Number(text)).data ?? ORGANIZATION_STATUS.waiting;
}

function Queue() {
  usePageMeta({ title: 'Doanh nghiệp' });
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const [q, setQ] = useState('');
  const group = groupOf(query.get('status'));
  const page = decodePage(query);
  const status = group === 'all' ? undefined : group;

  return (
    <BusinessQueueScreen
      businesses={useCall(getReviewedBusinesses, { status, q, ...pageWindow(page) })}
      group={group}
      query={q}
      page={page}
      onSearch={(words) => {
        setQ(words);
        void navigate(`${ADMIN_PATH.businesses}?status=${words ? 'all' : group}`, {
          replace: true,
        });
      }}
    />
  );
}

function Review({ id }: { id: number }) {
  const client = useClient();
  const refresh = useRefresh();
  const business = useCall(getReviewedBusiness, { id });
  const change = useChange(() =>
    Promise.all([refresh(getReviewedBusiness, { id }), refresh(getWaitingWork, {})]),
  );
  usePageMeta({ title: dataOf(business)?.name ?? 'Doanh nghiệp' });

  return (
    <BusinessReviewScreen
      business={business}
      onDecide={(verdict) =>
        change(
          client.load(decideBusiness, { ...verdict, id }),
          'Đã lưu quyết định và báo cho người gửi.',
        )
      }
    />
  );
}

export function Component() {
  const id = useOpenId();
  return typeof id === 'number' ? <Review key={id} id={id} /> : <Queue />;
}
