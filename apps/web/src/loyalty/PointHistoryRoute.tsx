import { getPointHistory, useCall } from '@chophien/api';
import { decodePage, POINT_ENTRY_KINDS, pageWindow } from '@chophien/domain';
import { PointHistoryScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Lịch sử điểm' });
  const [query] = useSearchParams();
  const kind = POINT_ENTRY_KINDS.find((each) => each === query.get('kind'));
  const page = decodePage(query);
  const entries = useCall(getPointHistory, { kind, ...pageWindow(page) });
  return <PointHistoryScreen entries={entries} kind={kind} page={page} />;
}
