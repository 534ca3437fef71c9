import { CATEGORY } from '../category/ids';

export interface Synonyms {
  /** The first names the group in stored documents. */
  forms: readonly string[];
  /** The only root category in whose listings the short forms mean this: a car's "MT" is its gearbox. */
  within?: number;
}

const groups = (within: number | undefined, lists: string[][]): Synonyms[] =>
  lists.map((forms) => ({ forms, within }));

/** "cc", "dc" and "st" are left out: each has several meanings in one category. */
export const ABBREVIATIONS: Synonyms[] = [
  ...groups(undefined, [
    ['hẻm xe hơi', 'hxh', 'hẻm ô tô'],
    ['hẻm xe tải', 'hxt'],
    ['sổ hồng riêng', 'shr'],
    ['bê tông cốt thép', 'btct'],
    ['căn hộ dịch vụ', 'chdv'],
    ['chung cư mini', 'ccmn'],
    ['mặt bằng kinh doanh', 'mbkd'],
    ['phòng ngủ', 'pn'],
    ['văn phòng', 'vp'],
    ['khu công nghiệp', 'kcn'],
    ['khu dân cư', 'kdc'],
    ['khu đô thị', 'kđt'],
    ['đại học', 'đh'],
    ['biển số thành phố', 'bstp', 'biển số tp', 'biển thành phố', 'biển tp'],
    ['chính chủ', '9 chủ'],
    ['giao lưu', 'gl'],
    ['không', 'ko'],
    ['ô tô', 'xe hơi'],
    ['nhân viên', 'nv'],
    ['nhân viên kinh doanh', 'nvkd'],
    ['chăm sóc khách hàng', 'cskh'],
    ['xuất nhập khẩu', 'xnk'],
    ['công nghệ thông tin', 'cntt'],
    ['bất động sản', 'bđs'],
    ['part time', 'bán thời gian'],
    ['full time', 'toàn thời gian'],
    ['iphone', 'ip'],
    ['pro max', 'prm'],
    ['ti vi', 'tv'],
    ['máy lạnh', 'điều hòa'],
    ['hồ chí minh', 'hcm', 'tp hcm'],
    ['sài gòn', 'sg'],
    ['hà nội', 'hn'],
  ]),
  ...groups(CATEGORY.property, [
    ['mặt tiền', 'mt'],
    ['mặt bằng', 'mb'],
    ['diện tích', 'dt'],
    ['nội thất', 'nt'],
  ]),
  ...groups(CATEGORY.electronics, [
    ['điện thoại', 'đt'],
    ['samsung', 'ss'],
  ]),
  ...groups(CATEGORY.car, [
    ['số tự động', 'at', 'tự động'],
    ['số sàn', 'mt'],
  ]),
  ...groups(CATEGORY.motorbike, [
    ['air blade', 'ab'],
    ['exciter', 'ex'],
    ['biển số', 'bs'],
    ['zin', 'rin'],
  ]),
];

/** Other names of brands and models, by their names in the catalog. */
export const VEHICLE_NICKNAMES = new Map([
  ['Air Blade', ['AB']],
  ['Exciter', ['Ex']],
  ['Mercedes-Benz', ['Mercedes', 'Mer']],
  ['Grand i10', ['i10']],
  ['Corolla Altis', ['Altis']],
  ['Veloz Cross', ['Veloz']],
  ['Super Cub', ['Cub']],
  ['Sport (Xipo)', ['Xipo']],
]);

/** Model names that are also plain words or other goods. Alone they name no vehicle. */
export const EVERYDAY_NAMES = new Set(
  `accent accord blade candy city colorado cub dolphin dream elegant elizabeth escape everest explorer
  fly focus future galaxy grande husky impulse jazz kicks lead liberty like many morning ninja
  orlando polo rebel seal shark spark sunny swift terra territory transit viva zip`.split(/\s+/),
);
