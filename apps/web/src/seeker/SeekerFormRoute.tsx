import { getSeekerProfile, saveSeekerProfile, useClient, useRefresh } from '@chophien/api';
import {
  dataOf,
  mapRemote,
  PATH,
  SEEKER_DRAFT_PREFIX,
  seekerDraftSchema,
  startSeekerDraft,
} from '@chophien/domain';
import { SeekerFormScreen, type SeekerFormScreenProps } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useSeekerSetup } from './useSeekerSetup';
import { useStoredDraft } from './useStoredDraft';
import { useSuggestions } from './useSuggestions';

export function Component() {
  const client = useClient();
  const refresh = useRefresh();
  const navigate = useNavigate();
  const change = useChange(() => refresh(getSeekerProfile, {}));
  const { left, typed, write, forget } = useStoredDraft(
    SEEKER_DRAFT_PREFIX.profile,
    seekerDraftSchema,
  );
  const form = mapRemote(useSeekerSetup(), (setup) => ({
    ...setup,
    draft: typed ?? left ?? startSeekerDraft(setup.saved ?? setup.account),
  }));
  const loaded = dataOf(form);
  usePageMeta({ title: loaded?.saved ? 'Sửa hồ sơ tìm việc' : 'Tạo hồ sơ tìm việc' });

  const save: SeekerFormScreenProps['onSave'] = async (profile) => {
    const failure = await change(client.load(saveSeekerProfile, profile), 'Đã lưu hồ sơ tìm việc.');
    if (failure) return failure;
    forget();
    await navigate(PATH.jobseeker, { replace: true });
    return null;
  };

  return (
    <SeekerFormScreen
      form={form}
      restored={left !== null}
      suggestions={useSuggestions()}
      onChange={(changes) => loaded && write({ ...loaded.draft, ...changes })}
      onRestart={() => write(null)}
      onSave={save}
    />
  );
}
