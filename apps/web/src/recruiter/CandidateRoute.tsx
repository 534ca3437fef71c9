import { getCandidate, getServiceTerms, useCall, useRefresh } from '@chophien/api';
import {
  CHECKOUT_PARAMETER,
  candidateUrl,
  dataOf,
  idSchema,
  PATH,
  SERVICE,
} from '@chophien/domain';
import { CandidateScreen, Dialog } from '@chophien/ui';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { Checkout } from '../checkout/Checkout';
import { useRuntime } from '../runtime/runtime';
import { useGoBack } from '../shell/useGoBack';
import { usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';

function Candidate({ id }: { id: number }) {
  usePageMeta({ title: 'Hồ sơ ứng viên' });
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const candidate = useCall(getCandidate, { id });
  const terms = useCall(getServiceTerms, { id: SERVICE.buyCandidate });

  // Back from a provider, the server may have delivered the contact before the checkout has heard.
  const isBuying =
    query.has(CHECKOUT_PARAMETER.deposit) ||
    (query.has('buy') && dataOf(candidate)?.is_bought === false);
  const setBuying = (buy: boolean) => void navigate(candidateUrl(id, buy), { replace: true });

  async function showContact() {
    await refresh(getCandidate, { id });
    setBuying(false);
    toasts.show({ tone: 'positive', message: 'Đã thanh toán và mở liên hệ của ứng viên.' });
  }

  return (
    <>
      <CandidateScreen
        candidate={candidate}
        price={dataOf(terms)?.price}
        onBuy={() => setBuying(true)}
        onBack={useGoBack(PATH.findCandidates)}
      />
      {isBuying && (
        <Dialog title="Mở liên hệ ứng viên" onClose={() => setBuying(false)}>
          <Checkout
            order={{ basket: { items: [{ service_id: SERVICE.buyCandidate, candidate_id: id }] } }}
            onPaid={() => void showContact()}
          />
        </Dialog>
      )}
    </>
  );
}

export function Component() {
  const id = idSchema.safeParse(Number(useParams().id)).data;
  return id ? <Candidate key={id} id={id} /> : <NotFound missing="page" />;
}
