import { dataOf, mapRemote, withPlaceAliases } from '@chophien/domain';
import { Columns } from '../../primitives/Columns/Columns';
import { ComboBox } from '../../primitives/ComboBox/ComboBox';
import { Select } from '../../primitives/Select/Select';
import { type AddressProps, NO_PLACE, placeWithin } from './place';

export function NewAddress(props: AddressProps) {
  const { provinceId, newWards, value, onChange, errors } = props;
  const newWardOf = (wardId: number | null) => dataOf(newWards)?.find(({ id }) => id === wardId);
  const newWard = newWardOf(value.new_ward_id);
  const former = newWard?.former ?? [];
  const formerDistricts = props.cities
    .flatMap(({ districts }) => districts)
    .filter(({ id }) => former.some(({ district_id }) => district_id === id));
  const formerWardIds = former
    .filter(({ district_id }) => district_id === value.district_id)
    .map(({ ward_id }) => ward_id);

  // The old address is what gets checked, so its gaps are named at the first unanswered question.
  const isIncomplete = Boolean(errors.city_id ?? errors.district_id);
  const missing = (isUnanswered: boolean, what: string) =>
    isIncomplete && isUnanswered ? `Bạn chưa chọn ${what}.` : undefined;

  function chooseProvince(id: number | null) {
    if (id === null) return;
    onChange(NO_PLACE);
    props.onProvinceChange(id);
  }

  function chooseNewWard(id: number | null) {
    const chosen = newWardOf(id);
    onChange(chosen ? placeWithin(chosen) : NO_PLACE);
    // Otherwise a province that only followed the old city would be lost with it.
    if (provinceId !== null) props.onProvinceChange(provinceId);
  }

  return (
    <Columns layout="halves" gap={4}>
      <ComboBox
        label="Tỉnh, thành phố"
        choices={mapRemote(props.provinces, withPlaceAliases)}
        value={provinceId}
        onChange={chooseProvince}
        error={missing(provinceId === null, 'tỉnh, thành phố')}
      />
      <ComboBox
        label="Phường, xã"
        choices={newWards}
        value={value.new_ward_id}
        onChange={chooseNewWard}
        disabled={provinceId === null}
        placeholder={provinceId === null ? 'Chọn tỉnh, thành phố trước' : undefined}
        error={
          errors.new_ward_id ??
          missing(provinceId !== null && formerDistricts.length < 2, 'phường, xã')
        }
      />
      {newWard && formerDistricts.length > 1 && (
        <Select
          label="Quận, huyện trước đây"
          choices={formerDistricts}
          value={value.district_id}
          onChange={(id) => onChange(placeWithin(newWard, id))}
          hint="Nhiều người vẫn tìm tin theo địa chỉ cũ."
          error={missing(true, 'quận, huyện trước đây')}
        />
      )}
      {(formerWardIds.length > 1 || errors.ward_id) && (
        <ComboBox
          label="Phường, xã trước đây"
          optional
          choices={mapRemote(props.wards, (all) =>
            all.filter(({ id }) => formerWardIds.includes(id)),
          )}
          value={value.ward_id}
          onChange={(ward_id) => onChange({ ...value, ward_id })}
          error={errors.ward_id}
        />
      )}
    </Columns>
  );
}
