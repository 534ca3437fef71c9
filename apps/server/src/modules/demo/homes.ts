import { CATEGORY, DAY_MS, FREE_QUOTA, LISTING_TERM_DAYS, vietnamYear } from '@chophien/domain';
import { createRandom, generateHome, type HomeKind } from '@chophien/domain/samples';
import { STARTER_PROJECTS } from '../place';
import { REGULAR } from './logins';
import { placeIn, streetNamedIn } from './places';
import type { PlannedListing } from './plan';

const SEED = 2027;
const YEAR_DAYS = 365;

/** Quận 7, Thủ Đức and Cầu Giấy, each with how much its prices rose in the year. */
const CHARTED_DISTRICTS = [
  [778, 0.12],
  [769, 0.07],
  [5, 0.2],
] as const;

const IN_A_YEAR: [HomeKind, number][] = [
  ['house', 132],
  ['apartment', 84],
  ['apartmentToLet', 84],
];

/** By project id: its ward, and how much dearer it is than its district. */
const PROJECTS: Record<number, [ward: string, priceLevel: number]> = {
  45: ['Thủ Thiêm', 7],
  44: ['An Lạc', 1.5],
  43: ['Tân Thuận Tây', 1.6],
  42: ['Long Thạnh Mỹ', 1.4],
  41: ['Thủ Thiêm', 7],
  40: ['Tây Mỗ', 1],
  39: ['Đa Tốn', 2.2],
  38: ['Bình Hưng', 3],
};

const IN_A_PROJECT: [HomeKind, min: number, max: number][] = [
  ['apartment', 5, 7],
  ['apartmentToLet', 4, 6],
];

/** The sellers of the other listings, for as long as their free quota of property lasts. */
function createAgentPicker(planned: PlannedListing[], pick: <T>(items: readonly T[]) => T) {
  const sellers = planned.filter(({ seller }) => seller.phone !== REGULAR.phone);
  const used = new Map<string, number>();
  const countOne = (phone: string) => used.set(phone, (used.get(phone) ?? 0) + 1);
  for (const { ad, seller } of sellers) {
    if (ad.category_id === CATEGORY.property) countOne(seller.phone);
  }

  return (cityId: number, isLive: boolean) => {
    const { seller } = pick(
      sellers.filter(
        ({ place, seller }) =>
          place.city_id === cityId && (used.get(seller.phone) ?? 0) < FREE_QUOTA,
      ),
    );
    if (isLive) countOne(seller.phone);
    return seller;
  };
}

/**
 * What the property home needs beyond the ordinary listings: a year of homes in a few districts,
 * and live ones in the newest projects. They use only the sellers and pictures of `planned`.
 */
export function planHomes(planned: PlannedListing[], now: number): PlannedListing[] {
  const random = createRandom(SEED);
  const pickAgent = createAgentPicker(planned, random.pick);
  const drawn = new Set(planned.flatMap(({ ad }) => ad.pictures));
  const homes: PlannedListing[] = [];

  function add(
    home: { kind: HomeKind; priceLevel: number; days: number },
    place: ReturnType<typeof placeIn>,
    project?: { id: number; name: string },
  ) {
    const published = now - Math.round(home.days * DAY_MS);
    const year = vietnamYear(published);
    const ad = generateHome({ ...home, random, place, year, project: project?.name });
    homes.push({
      ad: { ...ad, pictures: ad.pictures.filter((svg) => drawn.has(svg)) },
      place: place.ids,
      street_id: streetNamedIn(ad, place.district.id),
      project_id: project?.id ?? null,
      seller: pickAgent(place.city.id, home.days < LISTING_TERM_DAYS),
      services: 0,
      is_anonymous: false,
      published_at: new Date(published),
    });
  }

  for (const [districtId, rise] of CHARTED_DISTRICTS) {
    for (const [kind, count] of IN_A_YEAR) {
      for (let index = 0; index < count; index++) {
        const yearsAgo = (index + random.between(0.1, 1)) / count;
        const home = { kind, priceLevel: 1 - rise * yearsAgo, days: yearsAgo * YEAR_DAYS };
        add(home, placeIn(districtId, random.pick));
      }
    }
  }

  for (const project of STARTER_PROJECTS) {
    const [ward, priceLevel] = PROJECTS[project.id] ?? [];
    if (!ward || !priceLevel) continue;
    const place = placeIn(project.district_id, (wards) =>
      wards.find(({ name }) => name.endsWith(` ${ward}`)),
    );
    for (const [kind, min, max] of IN_A_PROJECT) {
      for (let left = random.int(min, max); left > 0; left--) {
        add({ kind, priceLevel, days: random.between(0.1, 27) }, place, project);
      }
    }
  }
  return homes.sort((a, b) => a.published_at.getTime() - b.published_at.getTime());
}
