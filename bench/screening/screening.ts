import {
  CATEGORY,
  findAbsurdPrice,
  findBannedWords,
  findCategory,
  parsePricing,
  starterBannedTerms,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { readJsonLines } from '../support/jsonLines';
import { printTable, printTargets } from '../support/table';
import { benchHashes } from './hashes';

const MOST_FLAGGED = 0.02;

interface Ad {
  category_id: number;
  title: string;
  body?: string;
  price?: string;
}

function hasAbsurdPrice({ category_id, price = '' }: Ad): boolean {
  const root = findCategory(CATEGORY_TREE, category_id)?.root.id ?? category_id;
  const isJob = root === CATEGORY.job;
  const isMonthly = isJob || category_id === CATEGORY.propertyRent;
  const pricing = parsePricing(price, {
    pricing: isJob ? 'salary' : 'price',
    price_units: [isMonthly ? 'month' : 'total', 'm2'],
  });
  if (!pricing.ok) return false;
  return (
    findAbsurdPrice({ ...pricing.value, category_id: root, subcategory_id: category_id }).length > 0
  );
}

/** How many ordinary ads screening would hold back, and how well the photo hash knows a copy. */
export async function benchScreening(file: string, pictureFolder?: string): Promise<void> {
  const terms = starterBannedTerms();
  const counts = { ads: 0, words: 0, bare: 0, price: 0 };
  const flagged: string[][] = [];
  const withoutAccents = (text: string) =>
    text.normalize('NFD').replace(/\p{M}/gu, '').replace(/đ/gi, 'd');

  for await (const ad of readJsonLines<Ad>(file)) {
    const { title, body = '' } = ad;
    const [flag] = findBannedWords({ title, body }, terms);
    const [bare] = findBannedWords(
      { title: withoutAccents(title), body: withoutAccents(body) },
      terms,
    );
    const isAbsurd = hasAbsurdPrice(ad);
    counts.ads += 1;
    if (flag) counts.words += 1;
    if (bare) counts.bare += 1;
    if (isAbsurd) counts.price += 1;

    const cause = flag?.term ?? (bare && `${bare.term}, without accents`) ?? (isAbsurd && ad.price);
    if (cause) flagged.push([cause, title]);
  }

  const share = (count: number) => `${count} (${((100 * count) / counts.ads).toFixed(2)}%)`;
  printTable(['Flagged for', 'Title'], flagged);
  printTable(
    ['Ads', 'For their words', 'With accents stripped', 'For their price'],
    [[counts.ads, share(counts.words), share(counts.bare), share(counts.price)]],
  );
  await benchHashes(pictureFolder);
  printTargets([
    {
      name: 'Under 2% of ads are flagged for their words',
      measured: share(counts.words),
      met: counts.words < counts.ads * MOST_FLAGGED,
    },
  ]);
}
