import { type Choice, dataOf, type Remote, streetLabel, takesProject } from '@chophien/domain';
import type { StepProps } from '../props';

const joinNames = (...places: ({ name: string } | undefined)[]) =>
  places.flatMap((place) => place?.name ?? []).join(', ');

function chosenIn<T extends Choice>(list: Remote<T[]> | undefined, chosenId?: number | null) {
  return list && dataOf(list)?.find(({ id }) => id === chosenId);
}

/** The draft's place, in the fields of a listing. */
export function previewPlace({ config, place, streets, projects, values }: StepProps) {
  const { street_id, own_street } = values;
  const site = chosenIn(streets, street_id) ?? (own_street?.id === street_id ? own_street : null);
  const street = site ? { name: streetLabel(site.name) } : undefined;
  const city = place.cities.find(({ id }) => id === values.city_id);
  const district = city?.districts.find(({ id }) => id === values.district_id);
  const ward = chosenIn(place.wards, values.ward_id);
  const province = chosenIn(place.provinces, city?.new_province_id);
  const newWard = chosenIn(place.newWards, values.new_ward_id ?? ward?.new_ward_id);
  const saysMore = province && (newWard || province.name !== city?.name);

  return {
    city_id: values.city_id ?? 0,
    district_id: values.district_id,
    ward_id: values.ward_id,
    new_province_id: place.provinceId ?? 0,
    new_ward_id: values.new_ward_id,
    location: joinNames(district, city),
    address: joinNames(street, ward, district, city),
    new_address: saysMore ? joinNames(street, newWard, province) : null,
    project: (takesProject(config) && chosenIn(projects, values.project_id)) || null,
  };
}
