import { dataOf, priceTrend } from '@chophien/domain';
import { PlainSelect } from './PlainSelect';
import * as styles from './Prices.css';
import type { PropertyHomeScreenProps } from './props';

export function PriceChooser({ view, prices, directory, onViewChange }: PropertyHomeScreenProps) {
  const city = directory.cities.find(({ id }) => id === view.city_id);
  const data = prices && dataOf(prices);
  const shown = data && priceTrend(data, view.property_type)?.series;
  const kinds = (data?.series ?? []).flatMap(({ property_type, name }) =>
    property_type === null ? [] : [{ id: property_type, name }],
  );

  return (
    <div className={styles.chooser}>
      <PlainSelect
        label="Tỉnh, thành phố"
        noneLabel="Chọn tỉnh, thành phố"
        choices={directory.cities}
        value={view.city_id}
        onChange={(city_id) => onViewChange({ ...view, city_id, district_id: undefined })}
      />
      <PlainSelect
        label="Quận, huyện"
        noneLabel="Chọn quận, huyện"
        choices={city?.districts ?? []}
        value={view.district_id}
        onChange={(district_id) => onViewChange({ ...view, district_id })}
      />
      <PlainSelect
        label="Loại nhà đất"
        noneLabel="Tất cả"
        choices={kinds}
        value={shown?.property_type ?? undefined}
        onChange={(id) => onViewChange({ ...view, property_type: id ?? 'all' })}
      />
    </div>
  );
}
