import { CATEGORY, DAY_MS, FREE_QUOTA, LISTING_TERM_DAYS, vietnamYear } from '@chophien/domain';
import { createRandom, generateHome, type HomeKind, type Random } from '@chophien/domain/samples';
import { STARTER_PROJECTS } from '../place';
import { REGULAR } from './logins';
import { type DemoPlace, placesIn, streetNamedIn } from './places';
import type { PlannedListing } from './plan';
import type { DemoSeller } from './sellers';

const SEED = 2027;
const YEAR_DAYS = 365;

/** Quận 7, Thủ Đức and Cầu Giấy, each with how much its prices rose in the year. */
const CHARTED_DISTRICTS = [
  [778, 0.12],
  [769, 0.07],
  [5, 0.2],
] as const;

const IN_A_YEAR: [HomeKind, number][] = [
  ['house', 120],
  ['apartment', 72],
  ['apartmentToLet', 72],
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
  ['apartmentToLet', 5, 6],
];

/** Finds a seller of the other listings who lives in the city and has free quota of property. */
function createAgentPicker(planned: PlannedListing[], random: Random) {
  const agents = new Map<string, { seller: DemoSeller; cityId: number; used: number }>();
  for (const { ad, place, seller } of planned) {
    if (ad.category_id !== CATEGORY.property || seller.phone === REGULAR.phone) continue;
    const used = (agents.get(seller.phone)?.used ?? 0) + 1;
    agents.set(seller.phone, { seller, cityId: place.city_id, used });
  }
  const all = [...agents.values()];

  return (cityId: number, isLive: boolean) => {
    const agent = random.pick(
      all.filter((each) => each.cityId === cityId && each.used < FREE_QUOTA),
    );
    if (isLive) agent.used += 1;
    return agent.seller;
  };
}

/**
 * What the property home needs beyond the ordinary listings: a year of homes in a few districts,
 * and live ones in the newest projects. They use only the sellers and pictures of `planned`.
 */
export function planHomes(planned: PlannedListing[], now: number): PlannedListing[] {
  const random = createRandom(SEED);
  const pickAgent = createAgentPicker(planned, random);
  const drawn = new Set(planned.flatMap(({ ad }) => ad.pictures));
  const homes: PlannedListing[] = [];

  function add(
    home: { kind: HomeKind; priceLevel: number; days: number },
    place: DemoPlace,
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
    const places = placesIn(districtId);
    for (const [kind, count] of IN_A_YEAR) {
      for (let index = 0; index < count; index++) {
        const yearsAgo = (index + random.between(0.1, 1)) / count;
        const home = { kind, priceLevel: 1 - rise * yearsAgo, days: yearsAgo * YEAR_DAYS };
        add(home, random.pick(places));
      }
    }
  }

  for (const project of STARTER_PROJECTS) {
    const [ward, priceLevel] = PROJECTS[project.id] ?? [];
    if (!ward || !priceLevel) continue;
    const place = placesIn(project.district_id).find((each) => each.ward.name.endsWith(` ${ward}`));
    if (!place) throw new Error(`The district of ${project.name} has no ward ${ward}`);
    for (const [kind, min, max] of IN_A_PROJECT) {
      for (let left = random.int(min, max); left > 0; left--) {
        add({ kind, priceLevel, days: random.between(0.1, 27) }, place, project);
      }
    }
  }
  return homes.sort((a, b) => a.published_at.getTime() - b.published_at.getTime());
}
