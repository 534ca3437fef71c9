import { DAY_MS, findCategory, LISTING_TERM_DAYS, vietnamYear } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { createRandom, pickCategory, pickServices, type Random } from '@chophien/domain/samples';
import { createPlacePicker } from '../../apps/server/src/modules/demo/places';
import { generateAd } from '../../packages/domain/src/samples/ads/generate';

const SEED = 4;

/** Listings are this old at most, so a corpus stays wholly live for the rest of a term. */
export const SPAN_DAYS = 25;
export const LISTINGS_PER_SELLER = 10;
export const PHOTO_COUNT = 10_000;

const NAME_COUNT = 200_000;
const SYLLABLES = [...'bdghklmnptv'].flatMap((first) => [...'aeiou'].map((last) => first + last));

/** Whether a word is one of the invented names. */
export const NAME = /^([bdghklmnptv][aeiou]){4}$/;

/** Real ads have a long tail of rare words, which sentences from templates lack. Zipf's law. */
function pickName(random: Random): string {
  const rank = Math.floor(NAME_COUNT ** random.between(0, 1));
  // Spread out, so that frequent names are not each other's typos.
  const code = rank * 1_000_003;
  return [0, 1, 2, 3]
    .map((place) => SYLLABLES[Math.floor(code / SYLLABLES.length ** place) % SYLLABLES.length])
    .join('');
}

/** Rows of the `listings` table, oldest first, each with the names of its category and place. */
export function* generateCorpus(count: number, now: number) {
  const random = createRandom(SEED);
  const pickPlace = createPlacePicker(random);
  const categoryIds = Array.from({ length: 10_000 }, () => pickCategory(random));
  const year = vietnamYear(now);

  for (let index = 0; index < count; index++) {
    const place = pickPlace();
    const categoryId = random.pick(categoryIds);
    const { pictures, salary, ...ad } = generateAd({ random, categoryId, place, year });
    const category = findCategory(CATEGORY_TREE, categoryId);
    const published = now - Math.round(SPAN_DAYS * DAY_MS * (1 - index / count));
    const names = [category?.root, category?.child, place.ward, place.district, place.city];

    yield {
      ...ad,
      ...place.ids,
      title: random.chance(0.3) ? `${ad.title.slice(0, 110)} ${pickName(random)}` : ad.title,
      body: `${ad.body}\nLiên hệ ${pickName(random)} hoặc ${pickName(random)}.`,
      salary_min: salary?.min ?? null,
      salary_max: salary?.max ?? null,
      user_id: random.int(1, Math.ceil(count / LISTINGS_PER_SELLER)),
      contact_name: 'Người bán',
      photo_ids: pictures.map(() => String(random.int(1, PHOTO_COUNT))),
      other_city_ids: [],
      unnamed_places: 0,
      city_is_assumed: false,
      is_anonymous: false,
      services: pickServices(random, 0.03),
      state: 'active',
      published_at: new Date(published).toISOString(),
      pushed_at: new Date(published).toISOString(),
      expires_at: new Date(published + LISTING_TERM_DAYS * DAY_MS).toISOString(),
      names: names.flatMap((named) => named?.name ?? []).join(', '),
    };
  }
}

export type Row = ReturnType<typeof generateCorpus> extends Generator<infer Item> ? Item : never;
