import { brandsOf } from '../catalog/brands';
import { CATEGORY_TREE } from '../catalog/tree';
import { CATEGORY } from '../category/ids';
import { createLexicon } from '../query/lexicon';
import { findVehicles } from '../query/vehicles';
import { toWords, type Word } from '../query/words';
import { parseNumber } from '../text/number';
import { agreed, anyWord, has, leadUpTo, pattern } from './patterns';

const { vehicles } = createLexicon({ categories: CATEGORY_TREE, brandsOf });

const idOf = (parentId: number | undefined, name: string | undefined) =>
  parentId === undefined ? undefined : brandsOf(parentId)?.find((it) => it.name === name)?.id;

/** "Xe" or "zin" beside it makes "Lead" a motorbike, as it is not in "Team Lead". */
const OF_VEHICLES = new Set(['xe', 'zin', 'odo', 'bstp', 'cc', 'km', 'fi', 'abs']);

/** The first vehicle that the words name. Honda alone makes both kinds, and so gives no category. */
export function findVehicle(words: Word[], knownCategoryId?: number) {
  const isAboutVehicles =
    knownCategoryId !== undefined || words.some(({ key }) => OF_VEHICLES.has(key));
  const kinds = knownCategoryId ? [knownCategoryId] : [CATEGORY.car, CATEGORY.motorbike];
  const found = isAboutVehicles
    ? kinds.flatMap((id) => findVehicles(words, vehicles, id)).sort((a, b) => a.from - b.from)
    : findVehicles(words, vehicles);
  const [first] = found;
  if (!first) return undefined;

  const { brand } = first.vehicle;
  const named = found.find(({ vehicle }) => vehicle.brand === brand && vehicle.model);
  const categoryId = named?.vehicle.categoryId ?? agreed(kinds.filter((id) => idOf(id, brand)));
  const brand_id = idOf(categoryId, brand);
  const model_id = idOf(brand_id, named?.vehicle.model);
  return { from: first.from, categoryId, brand_id, model_id, model: named?.vehicle.model };
}

const YEAR = pattern`(?<![\d.,])(19[5-9]\d|20[0-4]\d)(?!\d|[.,]\d| ?(?:km|cc|k|tr)(?!\p{L}))`;
const MADE = pattern`${anyWord('đời, sản xuất, sx, model, date')}\P{L}*(?:${anyWord('năm')} )?$`;
const OTHER_DATE = pattern`${anyWord('đăng kiểm, bảo hiểm, bảo hành, hạn, đến, tới, thay, lên, form, biển, bs')}`;

function readYear(text: string, model: string | undefined): number | undefined {
  const years = [...text.matchAll(YEAR)]
    .map(({ 0: year, index }) => ({ year, lead: leadUpTo(text, index).slice(-20) }))
    .filter(({ year }) => year !== model);
  const made = years.filter(({ lead }) => has(lead, MADE) && !has(lead, pattern`lên`));
  const plain = years.filter(({ lead }) => !has(lead, OTHER_DATE));
  return agreed((made.length > 0 ? made : plain).map(({ year }) => Number(year)));
}

const DISTANCE = pattern`(?<![\d.,x])(\d+(?:[.,]\d+)*) ?(?:(k|nghìn|nghin|ngàn|ngan)|(vạn|van|v)(\d)?)? ?(km|cây)?(?![\p{L}\d])`;
const DRIVEN = pattern`${anyWord('odo, đã đi, mới đi, đi, chạy, lăn bánh')}[ :]*(?:${anyWord('được, chuẩn, mới')} )?$`;
const ROUGHLY = pattern`(?:${anyWord('hơn, trên, dưới, gần, cách, sạc, bảo hành, mỗi, hoặc')}|/) ?$`;
const OF_RANGE = pattern`^ ?(?:/|${anyWord('một, mỗi, cho một')}|1) ?${anyWord('lần, sạc, ngày, h, giờ')}`;

function readMileage(text: string): number | undefined {
  const distances = [...text.matchAll(DISTANCE)].flatMap((match) => {
    const [, figure = '', thousands, myriads, tenths = '0', unit] = match;
    const lead = leadUpTo(text, match.index);
    const value = parseNumber(figure);
    const isDriven = has(lead, DRIVEN) && (thousands ?? myriads ?? figure.length > 4);
    if (value === null || has(lead, ROUGHLY) || !(unit ?? isDriven)) return [];
    const end = match.index + match[0].length;
    if (has(text.slice(end, end + 20), OF_RANGE)) return [];
    if (myriads) return Math.round((value + Number(tenths) / 10) * 10_000);
    return thousands ? Math.round(value * 1000) : value;
  });
  return agreed(distances);
}

const GEARBOXES: [RegExp, number][] = [
  [pattern`${anyWord('số tự động, at, cvt')}`, 1],
  [pattern`${anyWord('số sàn, mt')}`, 2],
];

export function vehicleAnswers(text: string, categoryId: number) {
  const vehicle = findVehicle(toWords(text), categoryId);
  return {
    brand_id: vehicle?.brand_id,
    model_id: vehicle?.model_id,
    vehicle_year: readYear(text, vehicle?.model),
    mileage: readMileage(text),
    gearbox: agreed(GEARBOXES.filter(([sign]) => has(text, sign)).map(([, id]) => id)),
  };
}
