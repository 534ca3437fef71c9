import { dataOf, withPlaceAliases } from '@chophien/domain';
import { Columns } from '../../primitives/Columns/Columns';
import { ComboBox } from '../../primitives/ComboBox/ComboBox';
import { type AddressProps, NO_PLACE } from './place';
import { SuccessorWard } from './SuccessorWard';

export function OldAddress(props: AddressProps) {
  const { cities, wards, value, onChange, errors } = props;
  const city = cities.find(({ id }) => id === value.city_id);
  const wardOf = (wardId: number | null) => dataOf(wards)?.find(({ id }) => id === wardId);

  function chooseCity(city_id: number | null) {
    onChange({ ...NO_PLACE, city_id });
    const chosen = cities.find(({ id }) => id === city_id);
    if (chosen) props.onProvinceChange(chosen.new_province_id);
  }

  return (
    <>
      <Columns layout="halves" gap={4}>
        <ComboBox
          label="Tỉnh, thành phố"
          choices={withPlaceAliases(cities)}
          value={value.city_id}
          onChange={chooseCity}
          error={errors.city_id}
        />
        <ComboBox
          label="Quận, huyện"
          choices={city?.districts ?? []}
          value={value.district_id}
          onChange={(district_id) => onChange({ ...NO_PLACE, city_id: value.city_id, district_id })}
          disabled={!city}
          placeholder={city ? undefined : 'Chọn tỉnh, thành phố trước'}
          error={city && errors.district_id}
        />
      </Columns>
      <ComboBox
        label="Phường, xã"
        optional
        choices={wards}
        value={value.ward_id}
        onChange={(ward_id) =>
          onChange({ ...value, ward_id, new_ward_id: wardOf(ward_id)?.new_ward_id ?? null })
        }
        disabled={value.district_id === null}
        placeholder={value.district_id === null ? 'Chọn quận, huyện trước' : undefined}
        error={errors.ward_id}
      />
      <SuccessorWard key={value.ward_id} {...props} ward={wardOf(value.ward_id)} />
    </>
  );
}
