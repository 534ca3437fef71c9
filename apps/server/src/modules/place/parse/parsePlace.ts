import { foldText } from '@chophien/domain';
import type { ListingPlace } from '../describe';
import { readAddress } from './address';
import type { PlaceReading } from './reading';
import { toWords } from './words';

/** Room for a job that names all 63 provinces. */
export const MAX_PLACE_LENGTH = 1000;

const COUNTRY = /[,\s-]+(vi[eệ]t ?nam|vn)[.\s]*$/i;
const UNNAMED = /(?:&|\+|v[aà]|,) ?(\d{1,3}) (?:n[oơ]i|t[iỉ]nh(?: th[aà]nh)?) kh[aá]c[.\s]*$/i;
/** The same place in the other system, such as "(Phường Cầu Kiệu, TP Hồ Chí Minh mới)". */
const COUNTERPART = /\(([^()]+) (m[oớ]i|c[uũ]) ?\)/i;
const BRACKETED_MARK = /\((m[oớ]i|c[uũ])\)/gi;

function readEitherOrder(text: string): PlaceReading {
  const reading = readAddress(toWords(text));
  if (reading.ok && !reading.unplaced) return reading;

  // Some sites lead with the province: "Hà Nội: Cầu Giấy".
  const parts = text.split(/[,:>|/]| - /);
  const reversed = readAddress(toWords(parts.toReversed().join(',')));
  if (reversed.ok) return reversed.value.district_id && !reversed.unplaced ? reversed : reading;

  const isContradiction = reading.ok && parts.length === 2 && reversed.cause === 'unknown_district';
  return isContradiction ? reversed : reading;
}

/** The more exact of two readings gives the former units, and `current` the new ward. */
function combine(former: ListingPlace, current: ListingPlace): ListingPlace {
  const detail = (place: ListingPlace) =>
    [place.district_id, place.ward_id].filter((id) => id !== null).length;
  const base = detail(current) > detail(former) ? current : former;
  return { ...base, new_ward_id: current.new_ward_id ?? former.new_ward_id };
}

function readBothSystems(text: string): PlaceReading {
  const [bracket, counterpart = '', mark = ''] = COUNTERPART.exec(text) ?? [];
  const reading = readEitherOrder(bracket ? text.replace(bracket, ' ') : text);
  if (!bracket || !reading.ok) return reading;

  const other = readAddress(toWords(counterpart));
  if (!other.ok) return { ...reading, unplaced: reading.unplaced ?? counterpart };
  if (other.value.new_province_id !== reading.value.new_province_id) {
    return { ok: false, cause: 'conflicting_addresses' };
  }

  const isNew = foldText(mark) === 'moi';
  const value = isNew ? combine(reading.value, other.value) : combine(other.value, reading.value);
  return { ...reading, value };
}

/** A place as people write it, in either system. docs/places.md lists the forms. */
export function parsePlace(text: string): PlaceReading {
  if (text.length > MAX_PLACE_LENGTH) return { ok: false, cause: 'too_long' };

  const typed = text.normalize('NFKC').replace(/ +/g, ' ').replace(BRACKETED_MARK, ' $1');
  if (typed.trim() === '') return { ok: false, cause: 'empty' };

  const reading = readBothSystems(typed.replace(UNNAMED, '').replace(COUNTRY, ''));
  if (!reading.ok) return reading;

  const unnamed_places = Number(UNNAMED.exec(typed)?.[1] ?? 0);
  return { ...reading, value: { ...reading.value, unnamed_places } };
}
