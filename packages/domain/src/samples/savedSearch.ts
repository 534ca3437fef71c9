import type { SavedSearch } from '../savedSearch/schemas';

export const SAMPLE_SAVED_SEARCH: SavedSearch = {
  id: 3,
  name: 'Nhà Quận 7 cho ba mẹ',
  criteria: ['Mua bán nhà đất', 'Quận 7, TP. Hồ Chí Minh', 'Dưới 5 tỷ', 'Nhà ở'],
  alert: 'instant',
  new_count: 7,
  created_at: '2026-03-10T03:00:00.000Z',
};

export const SAMPLE_SAVED_SEARCHES: SavedSearch[] = [
  SAMPLE_SAVED_SEARCH,
  {
    id: 2,
    name: 'Xe máy tại Hà Nội',
    criteria: ['Xe máy', 'Hà Nội'],
    alert: 'daily',
    new_count: 100,
    created_at: '2026-03-01T03:00:00.000Z',
  },
  {
    id: 1,
    name: 'iPhone cũ',
    criteria: ['“iphone 13”', '5 - 9 triệu'],
    alert: 'off',
    new_count: 0,
    created_at: '2026-01-20T03:00:00.000Z',
  },
];
