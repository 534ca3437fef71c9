import { EVERYDAY_NAMES } from './abbreviations';
import type { Guess } from './guess';
import { findPhrases, type Phrases, phrasesAt } from './phrases';
import { keyOf, type Word } from './words';

/** A brand, or one of its models. */
export interface Vehicle {
  categoryId: number;
  brand: string;
  model?: string;
}

/** By name, because Honda's cars and motorbikes have different ids. */
export function vehicleFact({ brand, model }: Omit<Vehicle, 'categoryId'>): string {
  return model ? `#model:${keyOf(brand)}:${keyOf(model)}` : `#brand:${keyOf(brand)}`;
}

function labelOf({ brand, model = brand }: Vehicle): string {
  return model.startsWith(brand) ? model : `${brand} ${model}`;
}

/** Such as "Q7", "ES" or "2008", which without their brand are a district, initials or a year. */
const isCode = (letters: string) => /^(\d+|[a-z]\d|[a-z]{2})$/.test(letters) && letters !== 'sh';

const lettersOf = (words: readonly Word[]) => words.map(({ key }) => key).join('');

/** The brands and models that a text names, in its order. */
export function findVehicles(
  words: readonly Word[],
  vehicles: Phrases<Vehicle>,
  categoryId?: number,
) {
  const found = findPhrases(words, vehicles);
  const brands = found.flatMap(({ values }) => values.filter(({ model }) => !model));
  const isAboutVehicles = categoryId !== undefined || words[0]?.key === 'xe';

  return found.flatMap(({ from, to, values }) => {
    const letters = lettersOf(words.slice(from, to));
    const isNickname = ['ab', 'ex'].includes(letters);
    const vehicle = values.find((it) => {
      if (categoryId !== undefined && it.categoryId !== categoryId) return false;
      if (!it.model || brands.some(({ brand }) => brand === it.brand)) return true;
      if (brands.length > 0 || (isCode(letters) && !isNickname)) return false;
      return isAboutVehicles || !(isNickname || EVERYDAY_NAMES.has(letters));
    });
    return vehicle ? [{ from, to, vehicle }] : [];
  });
}

/** `categoryId` is that of cars or motorbikes, when the search is already known to be for one. */
export function readVehicle(
  words: readonly Word[],
  vehicles: Phrases<Vehicle>,
  categoryId?: number,
): Guess[] {
  const found = findVehicles(words, vehicles, categoryId);
  const named = found.find(({ vehicle }) => vehicle.model) ?? found[0];
  if (!named) return [];

  const { vehicle, to } = named;
  const brand = found.find((it) => it.to === named.from && !it.vehicle.model);
  const kind = vehicle.model ? 'model' : 'brand';
  return [
    { kind, label: labelOf(vehicle), from: (brand ?? named).from, to, fact: vehicleFact(vehicle) },
  ];
}

/** What a listing's text names. An "Xpander Cross" is also an Xpander, and a Mitsubishi. */
export function vehicleFacts(words: Word[], vehicles: Phrases<Vehicle>, categoryId: number) {
  const found = findVehicles(words, vehicles, categoryId);
  const facts = found.flatMap(({ from, vehicle: { brand } }) => [
    vehicleFact({ brand }),
    ...phrasesAt(words, from, vehicles)
      .flatMap(({ values }) => values)
      .filter((it) => it.brand === brand)
      .map(vehicleFact),
  ]);
  return { facts, spans: found };
}
