import type { City, District } from '../place/schemas';
import { findPhrases, indexPhrases } from '../query/phrases';
import { toWords } from '../query/words';
import type { PastedAd } from './pastedAd';
import { agreed } from './patterns';

interface Named {
  city_id: number;
  district_id?: number;
  /** Without "quận" or "huyện", and in a province whose districts few know. */
  needsCity?: boolean;
}

const KIND = /^(Thành phố|Tỉnh|Quận|Huyện|Thị xã|TP\.?) /;
const SHORT_KINDS: Record<string, string> = { 'Thành phố': 'tp', Quận: 'q', 'Thị xã': 'tx' };
const NICKNAMES: Record<number, string[]> = { 1: ['HN'], 79: ['HCM', 'TPHCM', 'Sài Gòn'] };
/** By district id. Quận 2 and Quận 9 became Thủ Đức in 2021, but are still written. */
const FORMER_NAMES: Record<number, string[]> = { 769: ['Quận 2', 'q 2', 'Quận 9', 'q 9'] };

/** Hà Nội, Đà Nẵng, Bình Dương and Hồ Chí Minh. */
const WELL_KNOWN_CITY_IDS = [1, 48, 74, 79];

/** Places whose names, standing alone, are more often streets. */
const ALSO_STREETS = [
  'Hai Bà Trưng',
  'Hoàng Sa',
  'Điện Biên',
  'Hòa Bình',
  'Hoà Bình',
  'Bình Thuận',
];

/** After these, a name is that of a street, a landmark, a number plate or a neighbour. */
const ELSEWHERE = indexPhrases(
  `đường, phố, chợ, cầu, biển, biển số, bs, gần, sát, giáp, cách, cạnh, kề, qua, sang, đi, ra, về, lộ, phường,
  p, xã, đại học, đh, bệnh viện, bv, svđ, audi, kcn, lô, ship`
    .split(',')
    .map((it) => [it, it] as const),
);

function namesOf(city: City, district?: District): [string, Named][] {
  const { name } = district ?? city;
  const [kind = '', bare] = [KIND.exec(name)?.[1], name.replace(KIND, '')];
  const place = { city_id: city.id, district_id: district?.id };
  const short = SHORT_KINDS[kind];
  const full = [...(kind ? [name] : []), ...(short ? [`${short} ${bare}`] : [])];
  const standsAlone = /\D \D/.test(bare) && !ALSO_STREETS.includes(bare);
  const needsCity = district && !WELL_KNOWN_CITY_IDS.includes(city.id);
  const others = (district ? FORMER_NAMES[district.id] : NICKNAMES[city.id]) ?? [];
  return [
    ...[...full, ...others].map((it): [string, Named] => [it, place]),
    ...(standsAlone ? [[bare, { ...place, needsCity }] satisfies [string, Named]] : []),
  ];
}

/** The city and district that an ad names as its own, if all that it names agree. */
export function readPlace(
  text: string,
  cities: readonly City[],
): Pick<PastedAd, 'city_id' | 'district_id'> {
  const gazetteer = indexPhrases(
    cities.flatMap((city) => [
      ...namesOf(city),
      ...city.districts.flatMap((it) => namesOf(city, it)),
    ]),
  );
  const words = toWords(text);
  const names = findPhrases(words, gazetteer);
  const leads = findPhrases(words, ELSEWHERE, names);
  const mentions = names
    .filter(({ from }) => !leads.some(({ to }) => to === from && words[from]?.gap.trim() === ''))
    .map(({ values }) => values);

  const sure = mentions.map((it) => it.filter(({ needsCity }) => !needsCity)).filter((it) => it[0]);
  const inAll = (id: number) => sure.every((it) => it.some(({ city_id }) => city_id === id));
  const city_id = agreed(
    sure
      .flat()
      .map((it) => it.city_id)
      .filter(inAll),
  );
  if (city_id === undefined) return {};

  // "Bắc Ninh" is the province before it is the town of that name.
  const districts = mentions
    .filter((it) => it.every(({ district_id }) => district_id))
    .flatMap((it) => it.filter((place) => place.city_id === city_id));
  const district_id = agreed(districts.map((it) => it.district_id));
  return { city_id, ...(district_id && { district_id }) };
}
