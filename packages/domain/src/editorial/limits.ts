/** The longest texts, in characters, and the most listings of a collection. */
export const EDITORIAL_LIMIT = {
  title: 150,
  summary: 300,
  body: 50_000,
  code: 80,
  bannerTitle: 80,
  bannerText: 160,
  bannerAction: 30,
  url: 500,
  collectionTitle: 80,
  collectionSize: 200,
} as const;

export const EDITORIAL_CONFLICT = 'edit_conflict';
