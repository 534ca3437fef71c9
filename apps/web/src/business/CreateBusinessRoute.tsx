import {
  getMyBusiness,
  saveBusiness,
  uploadLogo,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import { dataOf, PATH } from '@chophien/domain';
import { CreateBusinessScreen } from '@chophien/ui';
import { Navigate } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';

export function Component() {
  usePageMeta({ title: 'Tạo hồ sơ doanh nghiệp' });
  const client = useClient();
  const refresh = useRefresh();
  const change = useChange(() => refresh(getMyBusiness, {}));
  const mine = useCall(getMyBusiness, {});

  const loaded = dataOf(mine);
  if (loaded?.own || loaded?.joined) return <Navigate to={PATH.editBusiness} replace />;

  return (
    <CreateBusinessScreen
      check={mine}
      onUploadLogo={(file) => client.load(uploadLogo, { file })}
      onSave={(form) => change(client.load(saveBusiness, form), 'Đã gửi hồ sơ để duyệt.')}
    />
  );
}
