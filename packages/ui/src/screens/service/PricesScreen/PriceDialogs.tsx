import {
  formatDate,
  formatNumber,
  parseNumber,
  readMoney,
  SERVICE_UNIT_NAMES,
  type ServiceTerms,
  type VatRate,
  vietnamDay,
} from '@chophien/domain';
import { useState } from 'react';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { DateField } from '../../../primitives/DateField/DateField';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { EditDialog, type Editing } from '../EditDialog/EditDialog';

export type PricesEdit =
  | { kind: 'price'; service: ServiceTerms }
  | { kind: 'vat'; rate?: VatRate }
  | { kind: 'removeVat'; rate: VatRate };

export interface PricesEditing extends Editing<PricesEdit> {
  /** Called with a service and its new price, which is NaN when none was typed. */
  onSetPrice: (id: number, price: number) => void;
  /** Called with a new or changed rate. */
  onSetVat: (rate: VatRate) => void;
  /** Called with the first day of the rate to remove. */
  onRemoveVat: (startsOn: string) => void;
}

function PriceDialog({ service, editing }: { service: ServiceTerms; editing: PricesEditing }) {
  const [price, setPrice] = useState(formatNumber(service.price));

  return (
    <EditDialog
      title={`Đổi giá ${service.name}`}
      submitLabel="Lưu giá"
      editing={editing}
      onSubmit={() => editing.onSetPrice(service.id, readMoney(price).amount ?? Number.NaN)}
    >
      <MoneyField
        label={`Giá một ${SERVICE_UNIT_NAMES[service.unit]}, đã gồm VAT`}
        name="price"
        autoFocus
        value={price}
        onChange={setPrice}
      />
      <Text size="small" tone="muted">
        Giá mới áp dụng ngay. Hóa đơn đang chờ thanh toán vẫn giữ giá cũ.
      </Text>
    </EditDialog>
  );
}

function VatDialog({ rate, editing }: { rate?: VatRate; editing: PricesEditing }) {
  const today = vietnamDay(useNow());
  const [day, setDay] = useState(rate?.starts_on ?? '');
  const [percent, setPercent] = useState(rate ? String(rate.percent) : '');

  return (
    <EditDialog
      title={rate ? `Sửa thuế suất từ ${formatDate(rate.starts_on)}` : 'Thêm thuế suất'}
      submitLabel="Lưu thuế suất"
      editing={editing}
      onSubmit={() =>
        editing.onSetVat({
          starts_on: day,
          percent: parseNumber(percent.replace('%', '')) ?? Number.NaN,
        })
      }
    >
      {!rate && (
        <DateField
          label="Áp dụng từ ngày"
          name="starts_on"
          min={today}
          value={day}
          onChange={setDay}
        />
      )}
      <NumberField
        label="Thuế suất"
        name="percent"
        unit="%"
        value={percent}
        onChange={setPercent}
      />
    </EditDialog>
  );
}

export function PriceDialogs({ editing }: { editing: PricesEditing }) {
  const { edit } = editing;
  if (!edit) return null;
  if (edit.kind === 'price') return <PriceDialog service={edit.service} editing={editing} />;
  if (edit.kind === 'vat') return <VatDialog rate={edit.rate} editing={editing} />;

  return (
    <ConfirmDialog
      title="Xóa thuế suất này?"
      confirmLabel="Xóa thuế suất"
      critical
      busy={editing.busy}
      failure={editing.failure}
      onConfirm={() => editing.onRemoveVat(edit.rate.starts_on)}
      onClose={() => editing.onEdit(null)}
    >
      {`Mức ${edit.rate.percent}% sẽ không áp dụng từ ${formatDate(edit.rate.starts_on)}, và mức trước đó được giữ tiếp.`}
    </ConfirmDialog>
  );
}
