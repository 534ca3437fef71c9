import { parseNumber } from '../text/number';
import { agreed, anyWord, has, leadUpTo, pattern } from './patterns';

const FIGURE = String.raw`(?<![\d.,])(\d+(?:[.,]\d+)*)`;
/** "4", "4,5m" or "4m5". */
const SIDE = String.raw`(\d{1,3}(?:[.,]\d\d?)?(?: ?m(?:[013-9]|2(?= ?[x×*]))?)?)`;

const SQUARE_METRES = pattern`${FIGURE} ?(?:m2|${anyWord('mét vuông')})(?![.,]?\d|(?<=(?<!\d)\dm2) ?[x×*])`;
const SIDES = pattern`(?<![\d.,])${SIDE} ?[x×*] ?${SIDE}(?![.,]?\d| ?[x×*]| ?${anyWord('t, tầng, lầu')})`;
const WIDE_AND_LONG = pattern`ngang:? ?${SIDE}[ ,x-]*${anyWord('dài, sâu')}:? ?${SIDE}`;
const OF_THE_PLOT = pattern`${anyWord('diện tích, dt, dtcn, dt đất, diện tích đất, công nhận')}\P{L}*$`;
const OF_A_PART = pattern`${anyWord('dtsd, dtxd, sử dụng, sàn, sân, thổ cư, gác, hơn, gần, từ')}\P{L}*$`;

/** A line that goes through a house floor by floor does not count the whole. */
const OF_A_FLOOR = pattern`(?:${anyWord('mỗi tầng, mỗi lầu')}|${anyWord('tầng, lầu')} \d[\d, +-]*:)(?!.*${anyWord('tổng')}).*$`;

const counted = (units: string) =>
  pattern`(?<!\d[.,/]?|(?<![\p{L}\d])\d ?- ?|${anyWord('q, p, f, quận, phường')}[. ]?)(\d{1,3}) ?${anyWord(units)}`;
const BEDROOMS = counted('pn, phòng ngủ, ngủ');
const TOILETS = counted('wc, vs, toilet, vệ sinh, phòng tắm');
/** "5T" may be five floors or five billion, and "3 lầu" may or may not count the ground floor. */
const FLOORS = counted('tầng');
const ABOVE_GROUND = pattern`${anyWord('trệt')}[ ,+]*(\d) ?${anyWord('lầu')}`;

const FLAT = 'Căn hộ, chung cư';

/** By the names in the form's choices. */
const TYPES: [RegExp, string][] = [
  [pattern`${anyWord('căn hộ, chung cư, penthouse, officetel')}`, FLAT],
  [pattern`${anyWord('biệt thự, villa')}`, 'Biệt thự'],
  [pattern`${anyWord('phòng trọ, nhà trọ, thuê phòng, phòng cho thuê')}`, 'Phòng trọ'],
  [pattern`${anyWord('văn phòng, mặt bằng, mbkd')}`, 'Văn phòng, mặt bằng'],
  [pattern`${anyWord('nhà xưởng, nhà kho, kho, xưởng')}`, 'Kho, xưởng'],
  [pattern`${anyWord('bán đất, thuê đất, lô đất, đất nền, mảnh đất')}`, 'Đất'],
  [pattern`${anyWord('nhà')}`, 'Nhà ở'],
];

const figures = (text: string, sought: RegExp) =>
  [...text.matchAll(sought)].map(([, figure = '']) => Number(figure));

const ofWholeHome = (text: string, sought: RegExp) =>
  [...text.matchAll(sought)]
    .filter(({ index }) => !has(text.slice(Math.max(0, index - 60), index), OF_A_FLOOR))
    .map(([, figure = '']) => Number(figure));

const metres = (side: string) => parseNumber(side.replace(/ ?m(?=\d)/, ',').replace(/ ?m$/, ''));

function readSides(text: string) {
  const pairs = [...text.matchAll(SIDES), ...text.matchAll(WIDE_AND_LONG)];
  return agreed(pairs.map(([, a = '', b = '']) => ({ width: metres(a), length: metres(b) })));
}

function statedAreas(text: string) {
  const all = [...text.matchAll(SQUARE_METRES)]
    .map(({ 1: figure = '', index }) => ({
      area: parseNumber(figure),
      lead: leadUpTo(text, index),
    }))
    .filter(({ lead }) => !has(lead, OF_A_PART));
  const labelled = all.filter(({ lead }) => has(lead, OF_THE_PLOT));
  const isList = has(text, pattern`m2 ?[-,] ?\d+ ?m2|\d ?- ?\d+ ?m2 ?[-,] ?\d`);
  return (labelled.length > 0 && !isList ? labelled : all).map(({ area }) => area);
}

function readType(headline: string): string | undefined {
  const named = TYPES.map(([sign, name]) => ({ at: headline.search(sign), name }));
  return named.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.name;
}

export function propertyAnswers(headline: string, text: string) {
  const { width, length } = readSides(text) ?? {};
  const stated = statedAreas(text);
  const ofSides = width && length && Math.round(width * length * 100) / 100;
  const storeys = [...figures(text, FLOORS), ...figures(text, ABOVE_GROUND).map((it) => it + 1)];
  const property_type = readType(headline);
  return {
    property_type,
    area: stated.length > 0 ? agreed(stated) : ofSides,
    width,
    length,
    rooms: agreed(ofWholeHome(text, BEDROOMS)),
    toilets: agreed(ofWholeHome(text, TOILETS)),
    // The storeys in a flat's ad are its building's.
    floors: property_type === FLAT ? undefined : agreed(storeys),
  };
}
