/** Names in daily use that no spelling rule gives. */
const ALIASES: Record<string, string[]> = {
  'TP. Hồ Chí Minh': ['Sài Gòn', 'SG', 'Thành phố Hồ Chí Minh'],
};

/** Old or new provinces, ready for a picker that finds them by their nicknames too. */
export function withPlaceAliases<Place extends { name: string }>(places: readonly Place[]) {
  return places.map((place) => ({ ...place, aliases: ALIASES[place.name] }));
}
