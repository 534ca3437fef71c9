import {
  addBannedWord,
  changeBannedWord,
  getBannedWords,
  removeBannedWord,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { ADMIN_PATH, mapRemote, moderationUrl } from '@chophien/domain';
import { BannedWordsScreen } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useSettle } from './useSettle';
import { useView } from './useView';

export function Component() {
  usePageMeta({ title: 'Từ cấm' });
  const navigate = useNavigate();
  const refresh = useRefresh();
  const words = useCall(getBannedWords, {});
  const add = useAction(addBannedWord);
  const change = useAction(changeBannedWord);
  const remove = useAction(removeBannedWord);
  const settle = useSettle(() => refresh(getBannedWords, {}));

  return (
    <BannedWordsScreen
      view={useView().view}
      words={mapRemote(words, ({ items }) => items)}
      onSearch={(q) =>
        navigate(moderationUrl(ADMIN_PATH.bannedWords, { q }), {
          replace: true,
          preventScrollReset: true,
        })
      }
      onAdd={(word) => settle(add.run(word), 'Đã thêm từ cấm.', 'dialog')}
      onEdit={(word) => settle(change.run(word), 'Đã lưu thay đổi.', 'dialog')}
      onSwitch={(term, enabled) =>
        settle(change.run({ term, enabled }), `Đã ${enabled ? 'bật' : 'tắt'} “${term}”.`, 'toast')
      }
      onRemove={(term) => settle(remove.run({ term }), 'Đã xóa từ cấm.', 'dialog')}
    />
  );
}
