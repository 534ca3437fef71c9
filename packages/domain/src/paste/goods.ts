import { brandsOf } from '../catalog/brands';
import { findPhrases, indexPhrases } from '../query/phrases';
import { toWords } from '../query/words';
import { agreed } from './patterns';

const namedChoices = (id: number) =>
  (brandsOf(id) ?? []).filter(({ name }) => !name.endsWith(' khác'));

/** The brand and model that a headline names. A model, such as "iPhone 13", tells its brand. */
export function goodsAnswers(headline: string, categoryId: number) {
  const names = indexPhrases<{ brand_id: number; model_id?: number }>(
    namedChoices(categoryId).flatMap(({ id: brand_id, name }) => [
      [name, { brand_id }] as const,
      ...namedChoices(brand_id).map(({ id, name }) => [name, { brand_id, model_id: id }] as const),
    ]),
  );
  const found = findPhrases(toWords(headline), names).flatMap(({ values }) => values);
  const brand_id = agreed(found.map((it) => it.brand_id));
  return { brand_id, model_id: brand_id && agreed(found.flatMap((it) => it.model_id ?? [])) };
}
