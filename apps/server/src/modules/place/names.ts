import type { CityUnit, DistrictUnit } from './gazetteer';

const KIND = /^(Tỉnh|Thành phố|Quận|Huyện|Thị xã|Phường|Xã|Thị trấn|Đặc khu) /i;

/** "Quận Gò Vấp" is the kind "quận" and the proper name "Gò Vấp". */
export function splitName(name: string): { kind: string; proper: string } {
  return { kind: KIND.exec(name)?.[1]?.toLowerCase() ?? '', proper: name.replace(KIND, '') };
}

/** A province of either system as people say it. Only Hồ Chí Minh is never said bare. */
export function provinceLabel({ name }: { name: string }): string {
  const { proper } = splitName(name);
  return proper === 'Hồ Chí Minh' ? `TP. ${proper}` : proper;
}

/** Whether a new province took its name from this former one. */
export function isNamesake(city: CityUnit): boolean {
  return provinceLabel(city) === provinceLabel(city.province);
}

/** Drops the kind, unless a number, a twin district or the province's own name needs it. */
export function shortDistrictLabel(district: DistrictUnit): string {
  const { proper } = splitName(district.name);
  const namesakes = [district.city, ...district.city.districts].filter(
    ({ name }) => splitName(name).proper === proper,
  );
  const needsKind = /^\d/.test(proper) || namesakes.length > 1;
  return needsKind ? district.name.replace('Thành phố', 'TP.') : proper;
}
