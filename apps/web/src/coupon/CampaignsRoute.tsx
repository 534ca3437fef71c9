import {
  createCampaign,
  getCampaigns,
  updateCampaign,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  type Campaign,
  decodePage,
  listHref,
  type NewCampaign,
  pageWindow,
} from '@chophien/domain';
import { CampaignsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';

const urlOf = (q: string, page?: number) => listHref(ADMIN_PATH.coupons, { q }, page);

export function Component() {
  usePageMeta({ title: 'Mã giảm giá' });
  const { toasts } = useRuntime();
  const navigate = useNavigate();
  const refresh = useRefresh();
  const [query] = useSearchParams();
  const q = query.get('q') ?? '';
  const page = decodePage(query);
  const input = { q: q || undefined, ...pageWindow(page) };
  const create = useAction(createCampaign);
  const update = useAction(updateCampaign);

  async function save(campaign: NewCampaign, id?: number) {
    const { data, failure } = await (id ? update.run({ ...campaign, id }) : create.run(campaign));
    if (data) {
      await refresh(getCampaigns, input);
      toasts.show({ tone: 'positive', message: `Đã lưu mã ${data.code}.` });
    }
    return failure;
  }

  async function toggle(campaign: Campaign) {
    const failure = await save({ ...campaign, is_active: !campaign.is_active }, campaign.id);
    if (failure) toasts.show({ tone: 'critical', message: failure.message });
  }

  return (
    <CampaignsScreen
      campaigns={useCall(getCampaigns, input)}
      q={q}
      page={page}
      hrefOf={(to) => urlOf(q, to)}
      onSearch={(words) => void navigate(urlOf(words))}
      onSave={save}
      onToggle={(campaign) => void toggle(campaign)}
    />
  );
}
