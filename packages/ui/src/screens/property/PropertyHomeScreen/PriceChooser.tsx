import { dataOf } from '@chophien/domain';
import { PlainSelect } from './PlainSelect';
import * as styles from './Prices.css';
import type { PropertyHomeScreenProps } from './props';

export function PriceChooser({ view, prices, directory, onViewChange }: PropertyHomeScreenProps) {
  const city = directory.cities.find(({ id }) => id === view.city_id);
  const kinds = ((prices && dataOf(prices))?.series ?? []).flatMap(({ property_type, name }) =>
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
        value={kinds.find(({ id }) => id === view.property_type)?.id}
        onChange={(property_type) => onViewChange({ ...view, property_type })}
      />
    </div>
  );
}
