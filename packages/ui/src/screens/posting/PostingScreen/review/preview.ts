import {
  type Attributes,
  cleanLine,
  cleanParagraphs,
  DAY_MS,
  dataOf,
  extractVideoId,
  formatNumber,
  LISTING_TERM_DAYS,
  type ListingDetail,
  listedPricing,
  maskPhone,
  type PostingField,
  pricePerM2,
  readTypedNumbers,
  type Spec,
  videoUrl,
} from '@chophien/domain';
import type { StepProps } from '../props';
import { previewPlace } from './previewPlace';

function wordAnswer(field: PostingField, answer: number, { models }: StepProps) {
  if (field.type === 'number') return `${formatNumber(answer)} ${field.unit}`.trim();
  if (field.type === 'year') return String(answer);
  const choices = field.type === 'model' ? dataOf(models) : field.choices;
  return choices?.find(({ id }) => id === answer)?.name;
}

function specsOf(draft: StepProps, attributes: Attributes): Spec[] {
  return draft.config.fields.flatMap((field) => {
    const answer = attributes[field.key];
    const value = answer === undefined ? undefined : wordAnswer(field, answer, draft);
    return value ? [{ key: field.key, label: field.label, value }] : [];
  });
}

function contactOf({ values: { is_anonymous, contact_name }, seller, start }: StepProps) {
  if (is_anonymous) return { is_anonymous, contact_name: null, seller: null, phone: null };
  return {
    is_anonymous,
    contact_name: cleanLine(contact_name),
    seller: seller ?? null,
    phone: start.contact && maskPhone(start.contact.phone),
  };
}

/** The draft as its page will show it. It has no id, page or card yet. */
export function previewListing(draft: StepProps, now: number): ListingDetail {
  const { config, values } = draft;
  const { category_id, subcategory_id } = config;
  const images = draft.photos.flatMap(({ photo }) => photo ?? []);
  const { attributes, ...typed } = readTypedNumbers(values, config);
  const pricing = listedPricing(typed.pricing, config);
  const videoId = extractVideoId(values.video_url);

  return {
    id: 0,
    url: '',
    highlights: [],
    title: cleanLine(values.title),
    body: cleanParagraphs(values.body),
    category_id,
    subcategory_id,
    attributes,
    specs: specsOf(draft, attributes),
    ...pricing,
    price_per_m2: pricePerM2({ ...pricing, category_id, attributes }),
    ...previewPlace(draft),
    images,
    cover: images[0] ?? null,
    image_count: images.length,
    video_url: videoId && videoUrl(videoId),
    ...contactOf(draft),
    can_message: true,
    services: 0,
    state: 'active',
    published_at: new Date(now).toISOString(),
    expires_at: new Date(now + LISTING_TERM_DAYS * DAY_MS).toISOString(),
  };
}
