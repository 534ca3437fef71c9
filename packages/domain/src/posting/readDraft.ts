import type { FieldErrors } from '../failure/failure';
import { type Validated, validate } from '../failure/validate';
import type { Attributes } from '../listing/schemas';
import { foldText } from '../text/fold';
import { parseNumber } from '../text/number';
import { checkPosting, takesProject } from './check';
import type { PostingConfig } from './config';
import type { PhotoUpload, PostingStep, PostingValues } from './draft';
import { type PostingInput, postingInputSchema } from './input';
import { readPricing } from './pricing';

/** People type the unit that stands beside the field: "52m2", "12.000 km". */
function withoutUnit(typed: string, unit: string): string {
  const [text, ending] = [foldText(typed), foldText(unit)];
  return text.endsWith(ending) ? text.slice(0, text.length - ending.length) : typed;
}

function readAttributes(values: PostingValues, config: PostingConfig, errors: FieldErrors) {
  const attributes: Attributes = {};
  for (const field of config.fields) {
    const typed = values.attributes[field.key]?.trim();
    if (!typed) continue;
    const number = parseNumber(field.type === 'number' ? withoutUnit(typed, field.unit) : typed);
    if (number === null) errors[`attributes.${field.key}`] = `${field.label} phải là một con số.`;
    else attributes[field.key] = number;
  }
  return attributes;
}

/** The form's numbers, as far as they can be read, and why the others cannot. */
export function readTypedNumbers(values: PostingValues, config: PostingConfig) {
  const unreadable: FieldErrors = {};
  const pricing = readPricing(values, config, unreadable);
  return { pricing, attributes: readAttributes(values, config, unreadable), unreadable };
}

/** Turns what was typed into a posting, or says what is wrong with each field. */
export function readDraft(
  { values, photos }: { values: PostingValues; photos: PhotoUpload[] },
  config: PostingConfig,
  year: number,
): Validated<PostingInput> {
  const { pricing, attributes, unreadable } = readTypedNumbers(values, config);
  if (photos.some(({ error }) => error)) {
    unreadable.images = 'Có ảnh chưa tải lên được. Bạn hãy thử lại hoặc xóa ảnh đó.';
  }
  const answers = {
    ...pricing,
    attributes,
    // A photo on its way counts, so that the next step can be filled in meanwhile.
    images: photos.map(({ key, photo }) => photo?.id ?? key),
  };
  const checked = validate(postingInputSchema, {
    ...answers,
    category_id: config.category_id,
    subcategory_id: config.subcategory_id,
    title: values.title,
    body: values.body,
    video_url: values.video_url.trim() || null,
    city_id: values.city_id,
    district_id: values.district_id,
    ward_id: values.ward_id,
    new_ward_id: values.new_ward_id,
    street_id: values.street_id,
    project_id: takesProject(config) ? values.project_id : null,
    contact_name: values.contact_name,
    is_anonymous: values.is_anonymous,
  });

  const fields = {
    ...(!checked.ok && checked.fields),
    ...checkPosting(config, answers, year),
    ...unreadable,
  };
  return Object.keys(fields).length === 0 ? checked : { ok: false, fields };
}

/** The step on which a field is filled in. */
export function stepOfField(field: string): PostingStep {
  if (/^(sub)?category_id$/.test(field)) return 'category';
  return /^(title|body|images|video_url|attributes)\b/.test(field) ? 'details' : 'pricing';
}
