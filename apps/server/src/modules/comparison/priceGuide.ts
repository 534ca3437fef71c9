import type { getPriceGuide, ParsedInputOf } from '@chophien/api/contract';
import { MAX_ID, type UsualPrice } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { invalidInput } from '../../platform/http/apiError';
import { resolvePlace } from '../place';
import { findUsualPrice } from './usualPrice';

type Draft = ParsedInputOf<typeof getPriceGuide>;

function placeOf({ city_id, district_id }: Draft) {
  if (!city_id) return null;
  const place = resolvePlace({ city_id, district_id });
  if (!place.ok) throw invalidInput(place.fields);
  return { ...place.value, other_city_ids: [], unnamed_places: 0, city_is_assumed: false };
}

/** The form is still being typed, so an answer that is out of all range counts as not given. */
export function findPriceGuide(context: Context, draft: Draft): Promise<UsualPrice | null> {
  const { category_id, currency, except_id } = draft;
  const answers = Object.entries(draft.attributes).filter(
    ([, value]) => value >= 0 && value < MAX_ID / 2,
  );
  const attributes = Object.fromEntries(answers);
  return findUsualPrice(
    context,
    { category_id, currency, attributes, place: placeOf(draft) },
    except_id,
  );
}
