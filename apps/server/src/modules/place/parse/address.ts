import { isNamesake, provinceLabel, splitName } from '../names';
import { endsInStreet, readDistrict, readWard } from './belowCity';
import { indexes, type NamedCity } from './indexes';
import { type Match, matchEnd } from './nameIndex';
import { type PlaceReading, placeOf } from './reading';
import { lastPart, phraseText, type Word } from './words';

/** The provinces of a text that names nothing else, in their written order. */
function readCityList(words: Word[], deadEnds = new Set<number>()): NamedCity[] | undefined {
  if (words.length === 0) return [];
  if (deadEnds.has(words.length)) return undefined;

  const names = words.at(-1)?.key === 'va' ? words.slice(0, -1) : words;
  for (const { values, rest } of matchEnd(names, indexes().cities)) {
    const earlier = readCityList(rest, deadEnds);
    if (earlier) return [...earlier, ...values];
  }
  // Most names can be read in several ways, so each length is tried once.
  deadEnds.add(words.length);
  return undefined;
}

function wholeCities(first: NamedCity, others: NamedCity[]): PlaceReading {
  const { city, isNew } = first;
  const otherIds = new Set(others.map((other) => other.city.id).filter((id) => id !== city.id));
  const city_is_assumed = isNew && city.province.cities.length > 1;
  return {
    ok: true,
    value: { ...placeOf({ city }), other_city_ids: [...otherIds], city_is_assumed },
  };
}

/** A district wins over a list: "Hòa Bình, Bạc Liêu" is one place, "Bắc Giang, Hà Nội" two. */
function readBeforeCity({ values: [named], rest, isWhole }: Match<NamedCity>) {
  if (!named) return undefined;
  const { city } = named;

  const ownDistrict = readDistrict(rest, (other) => other === city);
  if (ownDistrict) return ownDistrict;

  const earlier = readCityList(rest);
  if (earlier) return wholeCities(earlier[0] ?? named, [...earlier, named]);

  return (
    readDistrict(rest, ({ province }) => isNamesake(city) && province === city.province) ??
    readWard(rest, city) ??
    (isWhole && endsInStreet(rest) ? wholeCities(named, []) : undefined)
  );
}

/** "TP Bắc Giang" is a district, though a province has the same name. */
function namesCapital({ values, kind }: Match<NamedCity>): boolean {
  return kind === 'thành phố' && values.some(({ city }) => splitName(city.name).kind !== kind);
}

function firstReading(matches: Match<NamedCity>[]): PlaceReading | undefined {
  return matches.map(readBeforeCity).find((reading) => reading !== undefined);
}

/** One address, from its smallest unit to its largest. */
export function readAddress(words: Word[]): PlaceReading {
  const matches = [...matchEnd(words, indexes().cities)];
  const likely = matches.filter((match) => !namesCapital(match));
  const loose = [...matches.filter(namesCapital), ...matchEnd(words, indexes().looseCities)];

  const reading = firstReading(likely);
  if (reading) return reading;

  // Only a text that does not end in a province may end in a district.
  const last = likely.find(({ isWhole }) => isWhole);
  if (last?.values[0]) {
    const city = provinceLabel(last.values[0].city);
    return { ok: false, cause: 'unknown_district', part: phraseText(lastPart(last.rest)), city };
  }

  const district = readDistrict(words, () => true);
  const isComplete = district?.ok && !district.unplaced;
  return (
    (isComplete ? district : (firstReading(loose) ?? district)) ?? { ok: false, cause: 'unknown' }
  );
}
