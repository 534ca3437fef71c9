/** Other names of provinces, by the id of the former province. */
export const CITY_ALIASES = new Map([
  [1, ['HN', 'TPHN', 'Thủ đô Hà Nội']],
  [46, ['Thừa Thiên Huế', 'TT Huế']],
  [77, ['BRVT']],
  [79, ['HCM', 'HCMC', 'TPHCM', 'Hồ Chí Minh City', 'Sài Gòn', 'SG']],
]);

/** Names of districts that people also use for the whole province. */
export const LOOSE_CITY_ALIASES = new Map([[77, ['Vũng Tàu']]]);

/** Districts that were renamed, merged or split before 2025, with the districts that followed. */
export const FORMER_DISTRICTS: [name: string, successorIds: number[]][] = [
  ['Quận 2', [769]],
  ['Quận 9', [769]],
  ['Huyện Từ Liêm', [19, 21]],
  ['Huyện Thông Nông', [45]],
  ['Huyện Trà Lĩnh', [47, 49]],
  ['Huyện Quảng Uyên', [49]],
  ['Huyện Phục Hòa', [49]],
  ['Huyện Kỳ Sơn', [148]],
  ['Huyện Hoành Bồ', [193]],
  ['Huyện Yên Dũng', [213]],
  ['Huyện Mỹ Lộc', [356]],
  ['Thành phố Ninh Bình', [374]],
  ['Huyện Đông Sơn', [380]],
  ['Huyện Tĩnh Gia', [407]],
  ['Thị xã Cửa Lò', [412]],
  ['Huyện Lộc Hà', [436, 445]],
  ['Thành phố Huế', [474, 475]],
  ['Huyện Nam Đông', [482]],
  ['Huyện Nông Sơn', [509]],
  ['Huyện Tây Trà', [525]],
  ['Huyện Đạ Tẻh', [682]],
  ['Huyện Cát Tiên', [682]],
  ['Huyện Long Điền', [753]],
  ['Huyện Đất Đỏ', [753]],
  ['Huyện Tân Thành', [754]],
];

/** Everyday spellings that differ from the official one by more than accents. */
export const DISTRICT_ALIASES: [name: string, successorIds: number[]][] = [
  ['Thành phố Phan Rang', [582]],
  ['Thành phố Buôn Mê Thuột', [643]],
];
