import { getCandidatePurchases, searchCandidates, useCall } from '@chophien/api';
import { candidatesUrl, PAGING, pageWindow, readCandidatesView } from '@chophien/domain';
import { CandidatesScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';

export function Component() {
  usePageMeta({ title: 'Tìm ứng viên' });
  const navigate = useNavigate();
  const view = readCandidatesView(useSearchParams()[0]);
  const { page, bought, ...search } = view;
  const paging = pageWindow(page, PAGING.candidateLimit);

  return (
    <CandidatesScreen
      candidates={useCall(searchCandidates, bought ? null : { ...search, ...paging })}
      purchases={useCall(getCandidatePurchases, bought ? paging : null)}
      cities={useSite().directory.cities}
      view={view}
      onViewChange={(next) => void navigate(candidatesUrl(next))}
    />
  );
}
