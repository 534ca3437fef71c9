import { CHOICE_KEYS, PLACE_KEYS } from '@chophien/domain';

/** The filters that choose one id, apart from the category. The narrowest lead the index. */
export const ID_FILTERS = [...PLACE_KEYS, ...CHOICE_KEYS, 'tag_id'] as const;

/** What listings can be counted by. */
export type CountKey = (typeof ID_FILTERS)[number] | 'category_id' | 'subcategory_id' | 'rooms';
