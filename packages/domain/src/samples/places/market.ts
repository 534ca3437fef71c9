import { STREETS } from './streets';

export interface AdPlace {
  city: { id: number; name: string };
  district: { id: number; name: string };
  ward?: { name: string };
}

/** What a writer knows about where an ad is posted. */
export interface Market {
  /** As people say it: "Quận 7", "Gò Vấp". */
  district: string;
  /** The ward where it has a name of its own, otherwise the district. */
  locality: string;
  /** A street that runs through the ward, where one is known. */
  street: string | undefined;
  /** The housing project that a home is in. */
  project?: string;
  /** Million đồng for a square metre of building land in a lane. */
  landPrice: number;
  /** The North has its own words, such as ngõ for hẻm. */
  northern: boolean;
  rural: boolean;
  hasApartments: boolean;
}

/** Rough asking prices, enough to make samples believable. By district, then by city. */
const DISTRICT_LAND_PRICE: Record<number, number> = {
  1: 250,
  2: 420,
  3: 240,
  4: 150,
  5: 240,
  6: 230,
  7: 220,
  8: 150,
  9: 190,
  19: 170,
  21: 140,
  268: 135,
  17: 55,
  18: 60,
  20: 75,
  274: 70,
  760: 260,
  761: 52,
  764: 88,
  765: 115,
  766: 120,
  767: 88,
  768: 155,
  769: 72,
  770: 210,
  771: 175,
  772: 135,
  773: 115,
  774: 180,
  775: 105,
  776: 78,
  777: 64,
  778: 88,
  783: 12,
  784: 28,
  785: 30,
  786: 42,
  787: 12,
  490: 36,
  491: 58,
  492: 85,
  493: 72,
  494: 48,
  495: 40,
};
const TOWN_LAND_PRICE: Record<number, number> = {
  1: 40,
  22: 42,
  27: 45,
  31: 42,
  56: 48,
  68: 38,
  74: 30,
  75: 28,
  77: 42,
  92: 30,
};
const OTHER_TOWN_LAND_PRICE = 22;

const APARTMENT_CITY_IDS = [1, 22, 31, 48, 56, 74, 77, 79];

/** Official codes run from north to south, and Huế is the first to speak otherwise. */
const HUE = 46;

export function spoken(name: string): string {
  return name.replace(/^(Quận|Huyện|Thành phố|Thị xã|Phường|Xã|Thị trấn|TP\.) (?!\d)/, '');
}

export function marketOf({ city, district, ward }: AdPlace): Market {
  const rural = /^(Huyện|Thị xã)/.test(district.name);
  const townPrice = TOWN_LAND_PRICE[city.id] ?? OTHER_TOWN_LAND_PRICE;
  const wardName = ward && spoken(ward.name);
  return {
    district: spoken(district.name),
    locality: wardName && !/\d/.test(wardName) ? wardName : spoken(district.name),
    street: wardName && STREETS[district.id]?.[wardName],
    landPrice: DISTRICT_LAND_PRICE[district.id] ?? (rural ? townPrice * 0.35 : townPrice),
    northern: city.id < HUE,
    rural,
    hasApartments: !rural && APARTMENT_CITY_IDS.includes(city.id),
  };
}
