// Where the two source packages are wrong, stale or silent. docs/places.md explains each entry.

/** Two wards called Thạnh Lộc have each other's successor. */
export const SUCCESSOR_CORRECTIONS = new Map([
  [30901, 30886],
  [30913, 30910],
]);

export const UNMAPPED_WARDS = [
  { id: 23938, name: 'Xã Ia Mơ', district_id: 632, new_ward_id: 23737 },
];

/** Island districts had no wards, and each became one special zone. */
export const ISLAND_SUCCESSORS = new Map([
  [318, 11948], // Bạch Long Vĩ
  [471, 19742], // Cồn Cỏ
  [498, 20333], // Hoàng Sa
  [536, 21548], // Lý Sơn
  [755, 26732], // Côn Đảo
]);

export const CITY_RENAMES = new Map([[46, 'Thành phố Huế']]);

export const DISTRICT_RENAMES = new Map([
  [123, 'Thị xã Mộc Châu'],
  [754, 'Thành phố Phú Mỹ'],
]);
