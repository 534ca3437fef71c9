import {
  getListingServices,
  getServiceDescriptions,
  getServiceQuestions,
  spendVipDays,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import {
  type BasketItem,
  CHECKOUT_PARAMETER,
  chooseService,
  dataOf,
  idSchema,
  type ListingServices,
  myListingBuyUrl,
  PATH,
  SERVICE,
  type ServiceQuestion,
  usualQuantityOf,
} from '@chophien/domain';
import { BuyServiceScreen } from '@chophien/ui';
import { Navigate, useLocation, useParams, useSearchParams } from 'react-router-dom';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { useRequestIds } from '../runtime/useRequestIds';
import { usePageMeta } from '../shell/usePageMeta';
import { useCheckout } from './useCheckout';

function useVipDays(id: number) {
  const { busy, failure, run } = useAction(spendVipDays);
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const requestIds = useRequestIds();

  async function onSpend(days: number) {
    const { data } = await run({ id, days, request_id: requestIds.of(days) });
    if (!data) return;
    requestIds.settle(days);
    toasts.show({ tone: 'positive', message: `Tin đã có thêm ${data.days} ngày ${data.name}.` });
    await refresh(getListingServices, { id });
  }

  return { busy, failure, onSpend };
}

function firstChoice({ required_service_id: requiredId }: ListingServices, wantsPushUps: boolean) {
  const serviceId = wantsPushUps ? SERVICE.pushUp : requiredId;
  if (serviceId === null) return [];
  const quantity = usualQuantityOf({ unit: wantsPushUps ? 'push_up' : 'day' });
  return chooseService([], { serviceId, quantity, requiredId });
}

interface OrderProps {
  userId: number;
  offer: ListingServices;
  questions: ServiceQuestion[];
}

function Order({ userId, offer, questions }: OrderProps) {
  const { id } = offer.listing;
  const [query] = useSearchParams();
  const refresh = useRefresh();
  const terms = dataOf(useCall(getServiceDescriptions, {}))?.items;
  const basketOf = (items: BasketItem[]) =>
    items.length > 0 ? { classified_id: id, items } : undefined;

  const { view, basket, choose } = useCheckout({
    userId,
    basket: basketOf(firstChoice(offer, query.has(CHECKOUT_PARAMETER.pushUps))),
    onPaid: () => void refresh(getListingServices, { id }),
  });

  return (
    <BuyServiceScreen
      offer={{ status: 'ready', data: offer }}
      questions={questions}
      order={{
        checkout: view,
        items: basket?.items ?? [],
        onItemsChange: (items) => choose(basketOf(items) ?? null),
        pushUps: terms?.find((service) => service.id === SERVICE.pushUp),
        vipDays: useVipDays(id),
      }}
    />
  );
}

function Page({ id }: { id: number }) {
  const { pathname, search } = useLocation();
  const { self } = useSession();
  const offer = useCall(getListingServices, { id });
  const questions = dataOf(useCall(getServiceQuestions, {}))?.items ?? [];

  if (self.status !== 'ready') return <BuyServiceScreen offer={self} questions={questions} />;
  if (offer.status !== 'ready') return <BuyServiceScreen offer={offer} questions={questions} />;

  // One address for each listing, since a checkout is stored under its page's.
  const address = myListingBuyUrl(offer.data.listing);
  if (pathname !== address) return <Navigate to={address + search} replace />;
  return <Order userId={self.data.id} offer={offer.data} questions={questions} />;
}

export function Component() {
  usePageMeta({ title: 'Mua dịch vụ' });
  const id = idSchema.safeParse(Number(useParams().id)).data;
  return id ? <Page key={id} id={id} /> : <Navigate to={PATH.myListings} replace />;
}
