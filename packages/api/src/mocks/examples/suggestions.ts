import { foldWords, type SearchFilters } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';

const PHRASES = [
  'căn hộ 2 phòng ngủ',
  'căn hộ chung cư',
  'honda air blade',
  'honda vision',
  'iphone 13',
  'iphone 13 pro max',
  'nhà hẻm xe hơi',
  'nhà mặt tiền',
  'nhân viên kinh doanh',
  'toyota vios',
  'xe máy điện',
];

const folded = (text: string) => foldWords(text).join(' ');

/** The sample phrases and the categories that start with what was typed. */
export function exampleSuggestions({ q = '', category_id }: SearchFilters) {
  const fits = (text: string) => folded(q) !== '' && folded(text).startsWith(folded(q));
  return [
    ...PHRASES.filter(fits).map((label) => ({ label, filters: { q: label, category_id } })),
    ...CATEGORY_TREE.filter(({ name }) => fits(name)).map(({ id, name }) => ({
      label: name,
      filters: { category_id: id },
      scope: 'Danh mục',
    })),
  ];
}
