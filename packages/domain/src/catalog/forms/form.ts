import type { PostingConfig } from '../../posting/config';

/** What most forms leave unsaid: one total price, and at least one photo. */
export const FORM_DEFAULTS: Pick<
  PostingConfig,
  'pricing' | 'price_label' | 'price_units' | 'photo_required'
> = { pricing: 'price', price_label: 'Giá bán', price_units: ['total'], photo_required: true };

export interface Form
  extends Pick<PostingConfig, 'fields' | 'title_example' | 'body_hint'>,
    Partial<typeof FORM_DEFAULTS> {
  /** A subcategory, or a root that has none. */
  id: number;
  /** Keys of up to three fields that a card shows. */
  highlights: string[];
}
