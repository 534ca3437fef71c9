import { getAllowances, getMemberships, useRefresh } from '@chophien/api';
import { PATH } from '@chophien/domain';
import { Dialog } from '@chophien/ui';
import { Checkout } from './Checkout';

export default function PlanCheckout({ planId, onClose }: { planId: number; onClose: () => void }) {
  const refresh = useRefresh();

  return (
    <Dialog title="Mua gói thành viên" onClose={onClose}>
      <Checkout
        order={{ basket: { items: [{ plan_id: planId }] } }}
        next={{ label: 'Quản lý tin đăng', url: PATH.myListings }}
        onPaid={() => void Promise.all([refresh(getMemberships, {}), refresh(getAllowances, {})])}
      />
    </Dialog>
  );
}
