import { CATEGORY } from '../category/ids';
import type { RootCategory } from '../category/schemas';

export interface Subject {
  categoryId: number;
  /** A kind of property, which may be for sale or to rent. */
  type?: { fact: string; label: string };
  /** It also starts other words, as "nhà" does "nhà hàng" and "đất" does "đất sét". */
  isWeak?: boolean;
}

const { property, propertyRent, propertySale } = CATEGORY;

function propertyType(name: string, label: string, categoryId: number = property): Subject {
  return { categoryId, type: { fact: `#type:${name}`, label } };
}

const FLAT = propertyType('flat', 'Căn hộ');
const WAREHOUSE = propertyType('warehouse', 'Kho xưởng');
const LAND = propertyType('land', 'Đất');
const ROOM = propertyType('room', 'Phòng trọ', propertyRent);

const SUBJECTS: [Subject, string[]][] = [
  [FLAT, ['căn hộ', 'chung cư', 'căn hộ chung cư']],
  [propertyType('villa', 'Biệt thự'), ['biệt thự', 'villa']],
  [WAREHOUSE, ['kho xưởng', 'nhà xưởng', 'nhà kho']],
  [ROOM, ['phòng trọ', 'nhà trọ']],
  [{ ...ROOM, isWeak: true }, ['phòng', 'trọ']],
  [LAND, ['lô đất', 'mảnh đất']],
  [{ ...LAND, isWeak: true }, ['đất']],
  [{ categoryId: property }, ['nhà đất', 'bđs']],
  [{ categoryId: property, isWeak: true }, ['nhà']],
  [{ categoryId: CATEGORY.car }, ['xe ô tô', 'xe hơi']],
  [{ categoryId: CATEGORY.motorbike }, ['xe gắn máy']],
  [{ categoryId: CATEGORY.job }, ['tìm việc', 'tìm việc làm', 'cần tuyển']],
];

/** Words in a listing's title that tell its type, but that as a search ask for something narrower. */
export const TYPE_HINTS: [string, Subject][] = [
  ['chdv', FLAT],
  ['ccmn', FLAT],
  ['studio', FLAT],
  ['penthouse', FLAT],
  ['duplex', FLAT],
  ['kho', { ...WAREHOUSE, isWeak: true }],
  ['xưởng', WAREHOUSE],
  ['văn phòng', { categoryId: property }],
  ['mặt bằng', { categoryId: property }],
];

/** Words before a subject, with the category that they choose when it is property. */
export const DEALS: [string, number][] = [
  ['bán', propertySale],
  ['cần bán', propertySale],
  ['mua', propertySale],
  ['cần mua', propertySale],
  ['mua bán', propertySale],
  ['thuê', propertyRent],
  ['cho thuê', propertyRent],
  ['cần thuê', propertyRent],
];

/** A name such as "Bàn ghế, sofa" is a list, and whoever asks for a sofa wants no chairs. */
export function subjectPhrases(categories: readonly RootCategory[]): [string, Subject][] {
  const named = categories
    .flatMap((root) => [root, ...root.children])
    .filter(({ name }) => !name.includes(','))
    .map(({ id, name }): [Subject, string[]] => [{ categoryId: id }, [name]]);

  return [...SUBJECTS, ...named].flatMap(([subject, phrases]) =>
    phrases.map((phrase): [string, Subject] => [phrase, subject]),
  );
}
