import { type City, findCategory, parsePrice, unitNamedIn } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { readPastedAd } from '@chophien/domain/paste';
import { listCities, parsePlace } from '../../apps/server/src/modules/place';
import { readJsonLines } from '../support/jsonLines';
import { printTable, printTargets } from '../support/table';

interface Ad {
  category_id: number;
  title: string;
  price: string;
  location: string;
}

/** Whether each field is right, or undefined where the title gave none. */
function judge(ad: Ad, cities: readonly City[]) {
  const read = readPastedAd(ad.title, { cities });
  const path = findCategory(CATEGORY_TREE, read.category_id);
  const place = parsePlace(ad.location);
  const asked = parsePrice(ad.price);
  const isPerM2 = unitNamedIn(ad.price) === 'm2';
  const isAt = (level: 'city_id' | 'district_id') =>
    read[level] && place.ok && place.value[level] ? read[level] === place.value[level] : undefined;

  return {
    Category: path && [path.root.id, path.child?.id].includes(ad.category_id),
    Price:
      read.price && asked && isPerM2 === (read.price.unit === 'm2')
        ? read.price.amount === asked
        : undefined,
    City: isAt('city_id'),
    District: isAt('district_id'),
  };
}

const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;

function tally(verdicts: (boolean | undefined)[]) {
  const given = verdicts.filter((verdict) => verdict !== undefined);
  return { all: verdicts.length, given: given.length, right: given.filter(Boolean).length };
}

/** Reads each title as a pasted ad, and compares the result with the ad's own fields. */
export async function benchPaste(file: string): Promise<void> {
  const judged: ReturnType<typeof judge>[] = [];
  for await (const ad of readJsonLines<Ad>(file)) judged.push(judge(ad, listCities()));

  const evenLines = judged.filter((_, index) => index % 2 === 1);
  printTable(
    ['Field', 'Given', 'Right where given', 'Given, even lines', 'Right, even lines'],
    (['Category', 'Price', 'City', 'District'] as const).map((field) => [
      field,
      ...[judged, evenLines].flatMap((some) => {
        const { all, given, right } = tally(some.map((verdicts) => verdicts[field]));
        return [share(given, all), share(right, given)];
      }),
    ]),
  );

  const { all, given, right } = tally(judged.map(({ Category }) => Category));
  printTargets([
    { name: 'Category given for 80%', measured: share(given, all), met: given >= 0.8 * all },
    { name: 'Right for 90% of those', measured: share(right, given), met: right >= 0.9 * given },
  ]);
}
