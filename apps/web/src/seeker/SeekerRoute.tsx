import {
  deleteSeekerProfile,
  getMyApplications,
  getSeekerProfile,
  setSeekerFindable,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import { decodePage, mapRemote, PAGING, pageWindow } from '@chophien/domain';
import { SeekerScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';

export function Component() {
  usePageMeta({ title: 'Hồ sơ tìm việc' });
  const client = useClient();
  const refresh = useRefresh();
  const change = useChange(() => refresh(getSeekerProfile, {}));
  const [query] = useSearchParams();
  const page = decodePage(query);

  return (
    <SeekerScreen
      profile={mapRemote(useCall(getSeekerProfile, {}), ({ profile }) => profile)}
      applications={useCall(getMyApplications, pageWindow(page, PAGING.candidateLimit))}
      page={page}
      onFindableChange={(is_findable) =>
        change(
          client.load(setSeekerFindable, { is_findable }),
          is_findable ? 'Nhà tuyển dụng đã có thể tìm thấy bạn.' : 'Đã ẩn hồ sơ khỏi tìm kiếm.',
        )
      }
      onDelete={() => change(client.load(deleteSeekerProfile, {}), 'Đã xóa hồ sơ tìm việc.')}
    />
  );
}
