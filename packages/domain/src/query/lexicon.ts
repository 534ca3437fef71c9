import { CATEGORY } from '../category/ids';
import type { Choice, RootCategory } from '../category/schemas';
import { ABBREVIATIONS, type Synonyms, VEHICLE_NICKNAMES } from './abbreviations';
import { indexPhrases, type Phrases } from './phrases';
import { DEALS, type Subject, subjectPhrases, TYPE_HINTS } from './subjects';
import type { Vehicle } from './vehicles';
import { isNumber, keyOf, toWords } from './words';

export interface QueryCatalog {
  categories: readonly RootCategory[];
  /** A category's brands, or a brand's models. */
  brandsOf(id: number): readonly Choice[] | undefined;
}

/** The catalog and the word lists, ready for look-up. Build it once. */
export interface Lexicon {
  categories: readonly RootCategory[];
  subjects: Phrases<Subject>;
  deals: Phrases<number>;
  typeHints: Phrases<Subject>;
  vehicles: Phrases<Vehicle>;
  synonyms: Phrases<Synonyms>;
  /** The words of vehicle brands' names. */
  brandKeys: readonly string[];
}

/** "Hãng khác" and "Dòng khác" name nothing. */
const isNamed = ({ name }: Choice) => !name.endsWith(' khác');

/** "EcoSport" is also written "Eco Sport". */
const spaced = (name: string) => name.replace(/([a-z]{2})([A-Z])/g, '$1 $2');

function listVehicles({ brandsOf }: QueryCatalog): Vehicle[] {
  return [CATEGORY.car, CATEGORY.motorbike].flatMap((categoryId) =>
    (brandsOf(categoryId) ?? [])
      .filter(isNamed)
      .flatMap(({ id, name: brand }) => [
        { categoryId, brand },
        ...(brandsOf(id) ?? [])
          .filter(isNamed)
          .map(({ name }) => ({ categoryId, brand, model: name })),
      ]),
  );
}

function namesOf({ brand, model }: Vehicle): string[] {
  const name = model ?? brand;
  return [spaced(name), ...(VEHICLE_NICKNAMES.get(name) ?? [])];
}

export function createLexicon(catalog: QueryCatalog): Lexicon {
  const vehicles = listVehicles(catalog);
  // Figures are words of their own anyway, so "CX-5" needs no entry.
  const splitNames = vehicles
    .map(({ brand, model }) => spaced(model ?? brand))
    .filter((name) => toWords(name).filter((word) => !isNumber(word)).length > 1);
  const synonyms = [...ABBREVIATIONS, ...splitNames.map((name) => ({ forms: [name] }))];

  return {
    categories: catalog.categories,
    subjects: indexPhrases(subjectPhrases(catalog.categories)),
    deals: indexPhrases(DEALS),
    typeHints: indexPhrases([...subjectPhrases([]), ...TYPE_HINTS]),
    vehicles: indexPhrases(
      vehicles.flatMap((it) => namesOf(it).map((name) => [name, it] as const)),
    ),
    synonyms: indexPhrases(synonyms.flatMap((it) => it.forms.map((form) => [form, it] as const))),
    brandKeys: [...new Set(vehicles.flatMap(({ brand }) => brand.split('-').map(keyOf)))],
  };
}
