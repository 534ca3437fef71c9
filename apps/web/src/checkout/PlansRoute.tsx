import { getAllowances, getMemberships, getPlans, useCall } from '@chophien/api';
import {
  buyPlanUrl,
  CHECKOUT_PARAMETER,
  dataOf,
  idSchema,
  isCheckoutStale,
  isCheckoutUnderWay,
  PATH,
  PUBLIC_PAGES,
} from '@chophien/domain';
import { PlansScreen } from '@chophien/ui';
import { lazy, Suspense, useEffect, useEffectEvent } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { checkoutStore } from './checkoutStore';

const PlanCheckout = lazy(() => import('./PlanCheckout'));

export const preloadPage = ({ preload }: PreloadArguments) => preload(getPlans, {});

/** Opens the checkout again for a plan whose tab was closed while it was being paid. */
function useUnfinishedPlan(userId: number | undefined, isOpen: boolean) {
  const { host, storage } = useRuntime();
  const navigate = useNavigate();

  const reopen = useEffectEvent((id: number) => {
    const { found } = checkoutStore(storage, id, PATH.plans);
    if (isOpen || !found || !isCheckoutUnderWay(found) || isCheckoutStale(found, host.now()))
      return;
    const [item] = found.basket?.items ?? [];
    if (item && 'plan_id' in item) void navigate(buyPlanUrl(item.plan_id), { replace: true });
  });
  useEffect(() => {
    if (userId) reopen(userId);
  }, [userId]);
}

export function Component() {
  const plans = useCall(getPlans, {});
  usePageMeta({ title: PUBLIC_PAGES.plans.title, status: statusOf(plans) });
  const { isGuest, isAuthorized, self } = useSession();
  const memberships = dataOf(useCall(getMemberships, isAuthorized ? {} : null))?.items;
  const allowances = dataOf(useCall(getAllowances, isAuthorized ? {} : null));

  const [query, setQuery] = useSearchParams();
  const loginUrl = useLoginUrl();
  const planId = idSchema.safeParse(Number(query.get(CHECKOUT_PARAMETER.plan))).data;
  useUnfinishedPlan(dataOf(self)?.id, planId !== undefined);

  return (
    <>
      <PlansScreen plans={plans} own={memberships && allowances && { memberships, allowances }} />
      {planId && isGuest && <Navigate to={loginUrl} replace />}
      {planId && isAuthorized && (
        <Suspense>
          <PlanCheckout planId={planId} onClose={() => setQuery({}, { replace: true })} />
        </Suspense>
      )}
    </>
  );
}
