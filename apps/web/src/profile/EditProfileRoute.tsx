import {
  setAvatar,
  suggestDescriptions,
  updateSelf,
  uploadAvatar,
  useAction,
  useClient,
} from '@chophien/api';
import { type ProfileForm, toFailure } from '@chophien/domain';
import { EditProfileScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useFinish } from './useFinish';
import { useSelf } from './useSelf';

export function Component() {
  usePageMeta({ title: 'Sửa hồ sơ' });
  const client = useClient();
  const { self, showSelf } = useSelf();
  const finish = useFinish();
  const update = useAction(updateSelf);
  const suggestions = useAction(suggestDescriptions);

  async function changeAvatar(file: File | null) {
    const photo = file && (await client.load(uploadAvatar, { file }));
    showSelf(await client.load(setAvatar, { image_id: photo?.id ?? null }));
    return null;
  }

  async function submit(form: ProfileForm) {
    const { data } = await update.run(form);
    if (!data) return;
    showSelf(data);
    finish('Đã lưu hồ sơ.');
  }

  return (
    <EditProfileScreen
      self={self}
      busy={update.busy}
      failure={update.failure}
      suggestions={suggestions}
      onSuggest={() => void suggestions.run({})}
      onChangeAvatar={(file) => changeAvatar(file).catch(toFailure)}
      onSubmit={(form) => void submit(form)}
    />
  );
}
