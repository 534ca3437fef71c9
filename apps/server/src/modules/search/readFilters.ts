import type { SearchFilters } from '@chophien/domain';
import type { Guess } from '@chophien/domain/query';
import type { Context } from '../../platform/context';
import { propertyTypeOf, VEHICLES } from './documents/answers';
import { understand } from './understand';

/** Honda makes cars and motorbikes, so without a category its name chooses neither. */
function vehicleFilters({ fact }: Guess, categoryId: number | undefined): SearchFilters {
  const [vehicle, twin] = VEHICLES.filter(
    (it) => it.fact === fact && it.category_id === (categoryId ?? it.category_id),
  );
  if (!vehicle || twin) return {};
  const { category_id, brand_id, model_id } = vehicle;
  return { category_id, brand_id, model_id };
}

function filtersOf(guess: Guess, categoryId: number | undefined): SearchFilters {
  const { filters, fact, area, bedrooms, year } = guess;
  return {
    ...filters,
    ...vehicleFilters(guess, categoryId),
    property_type: propertyTypeOf(categoryId ?? 0, fact),
    area_min: area?.min,
    area_max: area?.max,
    rooms_min: bedrooms?.min,
    rooms_max: bedrooms?.max,
    vehicle_year_min: year?.min,
    vehicle_year_max: year?.max,
  };
}

const given = (filters: SearchFilters) =>
  Object.entries(filters).filter(([, value]) => value !== undefined);

/** The filters, with what was guessed from `q` among them. A guessed category only ever narrows. */
export async function readFilters(
  context: Context,
  filters: SearchFilters,
): Promise<SearchFilters> {
  const { guesses } = await understand(context, filters);
  const category_id =
    guesses.find(({ kind }) => kind === 'category')?.filters?.category_id ?? filters.category_id;
  const guessed = guesses.map((guess) => filtersOf(guess, category_id));
  return Object.fromEntries([...guessed, filters, { category_id }].flatMap(given));
}
