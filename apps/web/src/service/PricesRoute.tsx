import {
  getServiceDescriptions,
  getVatRates,
  removeVatRate,
  setServicePrice,
  setVatRate,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { mapRemote } from '@chophien/domain';
import { type PricesEdit, PricesScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useEditing } from './useEditing';

export function Component() {
  usePageMeta({ title: 'Bảng giá' });
  const refresh = useRefresh();
  const services = useCall(getServiceDescriptions, {});
  const rates = useCall(getVatRates, {});
  const setPrice = useAction(setServicePrice);
  const setVat = useAction(setVatRate);
  const removeVat = useAction(removeVatRate);
  const { editing, finish } = useEditing<PricesEdit>(
    setPrice.busy || setVat.busy || removeVat.busy,
    () => Promise.all([refresh(getServiceDescriptions, {}), refresh(getVatRates, {})]),
  );

  return (
    <PricesScreen
      {...editing}
      services={mapRemote(services, ({ items }) => items)}
      rates={mapRemote(rates, ({ items }) => items)}
      onSetPrice={(id, price) => finish(setPrice.run({ id, price }), 'Đã đổi giá.')}
      onSetVat={(rate) => finish(setVat.run(rate), 'Đã lưu thuế suất.')}
      onRemoveVat={(starts_on) => finish(removeVat.run({ starts_on }), 'Đã xóa thuế suất.')}
    />
  );
}
