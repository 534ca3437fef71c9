/** Subcategories that the specification does not number. Listings store these ids. */
export const SUBCATEGORY = {
  repair: 3901,
  moving: 3902,
  cleaning: 3903,
  tutoring: 3904,
  travel: 3905,
  events: 3906,

  phone: 3601,
  tablet: 3602,
  laptop: 3603,
  desktop: 3604,
  camera: 3605,
  television: 3606,
  accessory: 3607,

  fridge: 3701,
  airConditioner: 3702,
  washer: 3703,
  kitchen: 3704,
  household: 3705,

  seating: 2561,
  cabinet: 2562,
  bed: 2563,
  decor: 2564,

  clothing: 641,
  shoes: 642,
  bag: 643,
  watch: 644,
  beauty: 645,
  baby: 646,

  pet: 2511,
  plant: 2512,
  instrument: 2513,
  book: 2514,
  sport: 2515,
  bicycle: 2516,
  collectible: 2517,
} as const;
