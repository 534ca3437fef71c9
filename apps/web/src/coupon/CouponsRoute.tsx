import { getMyCoupons, getMyCouponTotal, useCall } from '@chophien/api';
import {
  couponsUrl,
  dataOf,
  decodePage,
  ownCouponStatusSchema,
  pageWindow,
  validate,
} from '@chophien/domain';
import { CouponsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Mã giảm giá' });
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const asked = validate(ownCouponStatusSchema, query.get('status'));
  const status = asked.ok ? asked.value : 'usable';
  const page = decodePage(query);
  const counts = dataOf(useCall(getMyCouponTotal, {}));

  return (
    <CouponsScreen
      coupons={useCall(getMyCoupons, { status, ...pageWindow(page) })}
      counts={counts && { ...counts, usable: counts.total }}
      status={status}
      page={page}
      onStatusChange={(chosen) => void navigate(couponsUrl(chosen), { replace: true })}
    />
  );
}
