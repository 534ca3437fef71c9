import { type Attributes, CATEGORY, type Choice } from '@chophien/domain';
import { brandsOf, postingConfigFor } from '@chophien/domain/catalog';
import {
  findPhrases,
  indexPhrases,
  type Phrases,
  toWords,
  vehicleFact,
  type Word,
} from '@chophien/domain/query';
import { LEXICON } from '../language';

/** Choices whose names mean the same in a title. A "Cao cấp" or a "Nam" there may be anything. */
const NAMED_IN_TITLES = ['brand_id', 'gearbox', 'motorbike_type', 'storage'];

/** The catalog's vehicles, each with the fact that a title or a search names it by. */
export const VEHICLES = [CATEGORY.car, CATEGORY.motorbike].flatMap((category_id) =>
  (brandsOf(category_id) ?? []).flatMap(({ id: brand_id, name: brand }) => [
    { category_id, brand_id, model_id: undefined, fact: vehicleFact({ brand }) },
    ...(brandsOf(brand_id) ?? []).map(({ id, name }) => ({
      category_id,
      brand_id,
      model_id: id,
      fact: vehicleFact({ brand, model: name }),
    })),
  ]),
);

function choicesOf(leafId: number, key: string): Choice[] {
  const field = postingConfigFor(leafId)?.fields.find((it) => it.key === key);
  return field?.type === 'choice' ? field.choices : [];
}

const indexes = new Map<string, Phrases<number>>();

/** The first choice that a title names. "Kho, xưởng" has two names, and "Nhà ở" is a "nhà". */
function firstNamed(title: Word[], list: string, choices: () => Choice[]): number | undefined {
  const phrases =
    indexes.get(list) ??
    indexPhrases(
      choices()
        .filter(({ name }) => !name.endsWith(' khác'))
        .flatMap(({ id, name }) =>
          name.split(', ').map((it) => [it.replace(/ ở$/, ''), id] as const),
        ),
    );
  indexes.set(list, phrases);
  return phrases.size > 0 ? findPhrases(title, phrases)[0]?.values[0] : undefined;
}

/** The `property_type` that a fact such as `#type:flat` is in a category's form. */
export function propertyTypeOf(leafId: number, fact: string | undefined): number | undefined {
  if (!fact) return undefined;
  const factOf = ({ name }: Choice) =>
    findPhrases(toWords(name), LEXICON.typeHints)[0]?.values[0]?.type?.fact;
  return choicesOf(leafId, 'property_type').find((choice) => factOf(choice) === fact)?.id;
}

function vehicleOf(leafId: number, facts: string[], brandId: number | undefined) {
  const named = facts.flatMap((fact) =>
    VEHICLES.filter((it) => it.fact === fact && it.category_id === leafId),
  );
  const brand_id = brandId ?? named[0]?.brand_id;
  return {
    brand_id,
    model_id: named.find((it) => it.brand_id === brand_id && it.model_id)?.model_id,
  };
}

/** A listing's answers to its form. The title and its facts stand in for those that it lacks. */
export function answersOf(leafId: number, stated: Attributes, title: Word[], facts: string[]) {
  const answers: Partial<Attributes> = { ...stated };
  const named = (key: string) =>
    firstNamed(title, `${leafId} ${key}`, () => choicesOf(leafId, key));

  if (leafId === CATEGORY.propertySale || leafId === CATEGORY.propertyRent) {
    answers.property_type ??= propertyTypeOf(leafId, facts[0]) ?? named('property_type');
  }
  if ((leafId === CATEGORY.car || leafId === CATEGORY.motorbike) && !answers.model_id) {
    Object.assign(answers, vehicleOf(leafId, facts, answers.brand_id));
  }
  for (const key of NAMED_IN_TITLES) answers[key] ??= named(key);

  const { brand_id } = answers;
  if (brand_id)
    answers.model_id ??= firstNamed(title, `${brand_id}`, () => brandsOf(brand_id) ?? []);
  return answers;
}
