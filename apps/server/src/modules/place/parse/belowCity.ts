import { foldText } from '@chophien/domain';
import type { CityUnit, DistrictUnit, NewWardUnit } from '../gazetteer';
import { isNamesake, provinceLabel } from '../names';
import { indexes } from './indexes';
import { type Match, matchEnd } from './nameIndex';
import { ambiguous, found, type PlaceReading } from './reading';
import { lastPart, phraseText, type Word } from './words';

const STREET = /^(\d|(so|duong|pho|ngo|ngach|hem|kiet|quoc lo|ql|kcn|kdt|kdc|chung cu) )/;
const UNIT_KIND = /(^| )(qu[aậ]n|q|huy[eệ]n|tx|ph[uư][oờ]ng|p|x[aã]) /i;

/** Whether the words end in a house number, a street or an estate, which no listing stores. */
export function endsInStreet(words: Word[]): boolean {
  const part = foldText(phraseText(lastPart(words)));
  return STREET.test(part) && !UNIT_KIND.test(phraseText(words));
}

/** What stands in front of the smallest unit that was read, unless it is a street. */
function leftOver(words: Word[]): string | undefined {
  return endsInStreet(words) ? undefined : phraseText(lastPart(words));
}

function firstWhole<T>(matches: Iterable<Match<T>>): Match<T> | undefined {
  for (const match of matches) if (match.isWhole) return match;
  return undefined;
}

/** A former or new ward that picks out exactly one place in these districts. */
function readWardIn(words: Word[], candidates: DistrictUnit[]): PlaceReading | undefined {
  const isCandidate = ({ district }: { district: DistrictUnit }) => candidates.includes(district);

  const [ward, twin] = firstWhole(matchEnd(words, indexes().wards, isCandidate))?.values ?? [];
  if (twin) return undefined;
  if (ward) return found({ city: ward.district.city, district: ward.district, ward });

  const matches = matchEnd(words, indexes().newWards, ({ former }) => former.some(isCandidate));
  const [newWard, newTwin] = firstWhole(matches)?.values ?? [];
  const [district, second] = candidates.filter((candidate) =>
    newWard?.former.some((part) => part.district === candidate),
  );
  return district && !second && !newTwin
    ? found({ city: district.city, district, newWard })
    : undefined;
}

function districtLabel({ name, city }: DistrictUnit): string {
  return `${name}, ${provinceLabel(city)}`;
}

/** Words that end in a district of an accepted city, perhaps with a street and a ward in front. */
export function readDistrict(
  words: Word[],
  accepts: (city: CityUnit) => boolean,
): PlaceReading | undefined {
  const isAccepted = (successors: DistrictUnit[]) => successors.some(({ city }) => accepts(city));

  for (const { values, rest, isWhole } of matchEnd(words, indexes().districts, isAccepted)) {
    const candidates = values.flat();
    const withWard = readWardIn(rest, candidates);
    if (withWard) return withWard;

    const [district, sibling] = candidates;
    if (!isWhole || !district) continue;
    if (values.length > 1) return ambiguous(candidates.map(districtLabel));

    const { city } = district;
    if (sibling) return found({ city }, phraseText(words.slice(rest.length)));
    return found({ city, district }, leftOver(rest));
  }
  return undefined;
}

/** Words that end in a ward with no district after it, as addresses are written today. */
export function readWard(words: Word[], namedCity: CityUnit): PlaceReading | undefined {
  const liesInCity = ({ former }: NewWardUnit) =>
    former.some(({ district }) => district.city === namedCity);
  const inProvince = matchEnd(words, indexes().newWards, (ward) =>
    isNamesake(namedCity) ? ward.province === namedCity.province : liesInCity(ward),
  );
  const { values: current = [], rest = [] } = firstWhole(inProvince) ?? {};
  const [newWard] = current;
  if (current.length > 1) return ambiguous(current.map(({ name }) => name));

  if (newWard) {
    const [district, second] = new Set(newWard.former.map((part) => part.district));
    const city = liesInCity(newWard) || !district ? namedCity : district.city;
    return found({ city, district: second ? undefined : district, newWard }, leftOver(rest));
  }

  // Without its kind, the name of a former ward is as likely a street's.
  const inCity = matchEnd(words, indexes().wards, (ward) => ward.district.city === namedCity);
  const match = firstWhole(inCity);
  const former = match?.kind ? match.values : [];
  const [ward] = former;
  if (former.length > 1) {
    return ambiguous(former.map(({ name, district }) => `${name}, ${districtLabel(district)}`));
  }
  return ward && found({ city: namedCity, district: ward.district, ward });
}
