import {
  createRegisterKey,
  deleteBusiness,
  getBusinessTeam,
  getMyBusiness,
  joinBusiness,
  leaveBusiness,
  removeColleague,
  revokeRegisterKey,
  saveBusiness,
  uploadLogo,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import { MyBusinessScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';

export function Component() {
  usePageMeta({ title: 'Doanh nghiệp' });
  const client = useClient();
  const refresh = useRefresh();
  const [query, setQuery] = useSearchParams();
  const change = useChange(() =>
    Promise.all([refresh(getMyBusiness, {}), refresh(getBusinessTeam, {})]),
  );

  async function createKey() {
    const { register_key } = await client.load(createRegisterKey, {});
    // The key is shown only once, so a failed reload must not come between it and the screen.
    void refresh(getBusinessTeam, {});
    return register_key;
  }

  return (
    <MyBusinessScreen
      mine={useCall(getMyBusiness, {})}
      team={useCall(getBusinessTeam, {})}
      tab={query.get('tab') === 'team' ? 'team' : 'profile'}
      onTabChange={(tab) => setQuery(tab === 'team' ? { tab } : {}, { replace: true })}
      onUploadLogo={(file) => client.load(uploadLogo, { file })}
      onSave={(form) => change(client.load(saveBusiness, form), 'Đã lưu hồ sơ doanh nghiệp.')}
      onJoin={(register_key) =>
        change(client.load(joinBusiness, { register_key }), 'Bạn đã tham gia công ty.')
      }
      onCreateKey={createKey}
      onRevokeKey={(id) => change(client.load(revokeRegisterKey, { id }), 'Đã hủy mã mời.')}
      onRemove={(id) => change(client.load(removeColleague, { id }), 'Đã gỡ khỏi công ty.')}
      onLeave={() => change(client.load(leaveBusiness, {}), 'Bạn đã rời công ty.')}
      onDelete={() => change(client.load(deleteBusiness, {}), 'Đã xóa hồ sơ doanh nghiệp.')}
    />
  );
}
