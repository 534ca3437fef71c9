import {
  deleteAccount,
  endLogin,
  exportPersonalData,
  getAccount,
  getLogins,
  getPhones,
  getSecondFactor,
  removePhone,
  setMainPhone,
  setSecondFactor,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import {
  dataOf,
  EDIT_DRAFTS_PREFIX,
  formatPhone,
  mapRemote,
  type OtpType,
  PATH,
  PROFILE_FAILURE_CODE,
  SEEKER_DRAFT_PREFIX,
  STORAGE_KEY,
  toFailure,
  vietnamDay,
} from '@chophien/domain';
import { ProfileScreen } from '@chophien/ui';
import { useOtpTypes } from '../account/useOtp';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { saveJson } from './saveJson';
import { useAuthorization } from './useAuthorization';
import { useFreshSelf } from './useSelf';

/** What an account has written, and only this browser holds. */
const DRAFT_PREFIXES = [
  STORAGE_KEY.draftPrefix,
  EDIT_DRAFTS_PREFIX,
  STORAGE_KEY.checkoutPrefix,
  STORAGE_KEY.unsentMessagesPrefix,
  STORAGE_KEY.contactDraftPrefix,
  ...Object.values(SEEKER_DRAFT_PREFIX),
];

export function Component() {
  usePageMeta({ title: 'Hồ sơ và bảo mật' });
  const { client, host, session, storage, toasts } = useRuntime();
  const { self, showSelf } = useFreshSelf();
  const { authorized, dialog } = useAuthorization();
  const refresh = useRefresh();
  const download = useAction(exportPersonalData);

  function showFailure(error: unknown) {
    const { code, message } = toFailure(error);
    const hasBackedOut = code === PROFILE_FAILURE_CODE.authorizationRequired;
    if (!hasBackedOut) toasts.show({ tone: 'critical', message });
  }

  function report(work: Promise<void>, message: string) {
    work.then(() => toasts.show({ tone: 'positive', message }), showFailure);
  }

  async function changePhone(change: 'main_phone' | 'remove_phone', phone: string) {
    const shown = formatPhone(phone);
    const [call, title] =
      change === 'main_phone'
        ? [setMainPhone, `Đặt ${shown} làm số chính`]
        : [removePhone, `Xóa số ${shown}`];
    showSelf(await authorized(change, title, (proof) => client.load(call, { phone, proof })));
    await refresh(getPhones, {});
  }

  async function changeSecondFactor(type: OtpType | null) {
    const title = type ? 'Cài đặt xác thực hai bước' : 'Tắt xác thực hai bước';
    await authorized('second_factor', title, (proof) =>
      client.load(setSecondFactor, { type, proof }),
    );
    await Promise.all([refresh(getSecondFactor, {}), refresh(getLogins, {})]);
  }

  async function logOutThere(id: number) {
    await client.load(endLogin, { id }).finally(() => refresh(getLogins, {}));
  }

  async function exportData() {
    const { data, failure } = await download.run({});
    if (data) saveJson(`du-lieu-cua-toi-${vietnamDay(host.now())}.json`, data);
    else if (failure) toasts.show({ tone: 'critical', message: failure.message });
  }

  async function deleteSelf(forfeit: number) {
    await authorized('delete_account', 'Xóa tài khoản', (proof) =>
      client.load(deleteAccount, { proof, forfeit }),
    );
    for (const prefix of DRAFT_PREFIXES) storage.writeText(prefix + self.id, null);
    session.leave('deleted', PATH.home);
  }

  return (
    <>
      <ProfileScreen
        self={self}
        phones={mapRemote(useCall(getPhones, {}), ({ items }) => items)}
        secondFactor={useCall(getSecondFactor, {})}
        logins={mapRemote(useCall(getLogins, {}), ({ items }) => items)}
        wallet={dataOf(useCall(getAccount, {}))}
        otpTypes={useOtpTypes() ?? []}
        exporting={download.busy}
        onSetMainPhone={(phone) => report(changePhone('main_phone', phone), 'Đã đổi số chính.')}
        onRemovePhone={(phone) =>
          report(changePhone('remove_phone', phone), 'Đã xóa số điện thoại.')
        }
        onSetSecondFactor={(type) =>
          report(changeSecondFactor(type), `Xác thực hai bước ${type ? 'đang bật' : 'đã tắt'}.`)
        }
        onEndLogin={(id) => report(logOutThere(id), 'Đã đăng xuất khỏi thiết bị đó.')}
        onExport={() => void exportData()}
        onDeleteAccount={(forfeit) =>
          void deleteSelf(forfeit).catch((error) => {
            showFailure(error);
            void refresh(getAccount, {});
          })
        }
      />
      {dialog}
    </>
  );
}
