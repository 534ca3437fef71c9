import {
  type Campaign,
  type CampaignForm,
  EMPTY_CAMPAIGN_FORM,
  type Failure,
  invalidFields,
  type NewCampaign,
  readCampaignForm,
  toCampaignForm,
} from '@chophien/domain';
import { useState } from 'react';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Columns } from '../../../primitives/Columns/Columns';
import { DateField } from '../../../primitives/DateField/DateField';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextField } from '../../../primitives/TextField/TextField';
import { ServiceChoices } from './ServiceChoices';

const KINDS = [
  { id: 'percent', name: 'Theo phần trăm' },
  { id: 'amount', name: 'Số tiền cố định' },
] as const;

interface Props {
  campaign?: Campaign;
  onSave: (campaign: NewCampaign, id?: number) => Promise<Failure | null>;
  onClose: () => void;
}

export function CampaignDialog({ campaign, onSave, onClose }: Props) {
  const [form, setForm] = useState(campaign ? toCampaignForm(campaign) : EMPTY_CAMPAIGN_FORM);
  const { busy, failure, attempt } = useAttempt(onClose);

  const field = <Name extends keyof CampaignForm>(name: Name) => ({
    name,
    value: form[name],
    onChange: (value: CampaignForm[Name]) => setForm({ ...form, [name]: value }),
  });

  async function save() {
    const checked = readCampaignForm(form);
    return checked.ok ? onSave(checked.value, campaign?.id) : invalidFields(checked.fields);
  }

  return (
    <FormDialog
      title={campaign ? `Sửa mã ${campaign.code}` : 'Tạo mã giảm giá'}
      submitLabel="Lưu mã"
      busy={busy}
      failure={failure}
      onSubmit={() => void attempt(save)}
      onClose={onClose}
    >
      {!campaign && (
        <TextField label="Mã" hint="Chữ và số. Không đổi được sau khi tạo." {...field('code')} />
      )}
      <TextField label="Tên chương trình" placeholder="Lì xì Tết" {...field('name')} />
      <RadioGroup
        label="Cách giảm"
        variant="pills"
        choices={KINDS}
        value={form.kind}
        onChange={(kind) => setForm({ ...form, kind, value: '' })}
      />
      {form.kind === 'percent' ? (
        <Columns layout="halves" gap={3}>
          <NumberField label="Mức giảm" unit="%" {...field('value')} />
          <MoneyField label="Tối đa" optional {...field('max_discount')} />
        </Columns>
      ) : (
        <MoneyField label="Số tiền giảm" {...field('value')} />
      )}
      <MoneyField label="Đơn tối thiểu" optional {...field('min_total')} />
      <ServiceChoices {...field('service_ids')} />
      <Columns layout="halves" gap={3}>
        <NumberField label="Tổng số" unit="lượt" optional {...field('total_limit')} />
        <NumberField label="Mỗi người" unit="lượt" optional {...field('per_user_limit')} />
        <DateField label="Từ ngày" optional {...field('first_day')} />
        <DateField label="Đến hết" optional {...field('last_day')} />
      </Columns>
      <Checkbox
        label="Hiện cho mọi người"
        hint="Nếu bỏ chọn, đây là mã kín: chỉ ai biết mã mới dùng được."
        checked={form.is_listed}
        onChange={field('is_listed').onChange}
      />
    </FormDialog>
  );
}
