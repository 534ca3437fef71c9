import {
  decideProposedStreet,
  getProposedStreets,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { ADMIN_PATH, pageWindow } from '@chophien/domain';
import { ProposedStreetsScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useSettle } from './useSettle';
import { useLastPage, useView } from './useView';

export function Component() {
  usePageMeta({ title: 'Đường đề xuất' });
  const refresh = useRefresh();
  const { page } = useView().view;
  const streets = useCall(getProposedStreets, pageWindow(page));
  useLastPage(ADMIN_PATH.streets, { page }, streets);
  const decide = useAction(decideProposedStreet);
  const settle = useSettle(() => refresh(getProposedStreets, pageWindow(page)));

  return (
    <ProposedStreetsScreen
      {...{ page, streets }}
      onDecide={(decision) =>
        settle(
          decide.run(decision),
          decision.approve ? 'Đã thêm đường.' : 'Đã từ chối đề xuất.',
          'dialog',
        )
      }
    />
  );
}
