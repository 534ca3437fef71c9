import {
  checkPosting,
  extractVideoId,
  type FieldErrors,
  findCategory,
  type PostingConfig,
  type PostingInput,
  type Pricing,
  videoUrl,
  vietnamYear,
} from '@chophien/domain';
import { CATEGORY_TREE, checkModel, postingConfigFor } from '@chophien/domain/catalog';
import { invalidInput } from '../../platform/http/apiError';
import type { Caller, RequestContext } from '../../platform/http/handler';
import type { NewListing } from '../listing';
import { ownsPhotos } from '../photo';
import { resolvePlace } from '../place';
import { checkSites } from './sites';

const NO_SERVICES = 0;

function configOf({ category_id, subcategory_id }: PostingInput): PostingConfig {
  if (!findCategory(CATEGORY_TREE, category_id)) {
    throw invalidInput({ category_id: 'Hãy chọn danh mục có trong danh sách.' });
  }
  const config = postingConfigFor(subcategory_id ?? category_id);
  if (!config || ![config.category_id, config.subcategory_id].includes(category_id)) {
    throw invalidInput({ subcategory_id: 'Hãy chọn một danh mục con của danh mục này.' });
  }
  return config;
}

function pricingOf(input: PostingInput, config: PostingConfig): Pricing {
  const salaryFigure = input.salary?.min ?? input.salary?.max ?? null;
  return {
    price: salaryFigure ?? input.price,
    price_unit: input.price_unit ?? config.price_units[0] ?? 'total',
    currency: input.currency,
    salary: salaryFigure === null ? null : input.salary,
  };
}

/** Turns a posting into a listing, or refuses it with every faulty field at once. */
export async function prepareListing(
  context: RequestContext<Caller>,
  input: PostingInput,
): Promise<NewListing> {
  const { user } = context;
  const config = configOf(input);
  const place = resolvePlace(input);
  const photo_ids = [...new Set(input.images)];

  const fields: FieldErrors = {
    ...checkModel(input.attributes),
    ...checkPosting(config, input, vietnamYear(context.now())),
    ...(place.ok ? {} : place.fields),
    ...(await checkSites(context, config, input)),
  };
  if (!(await ownsPhotos(context, user.id, photo_ids))) {
    fields.images = 'Có ảnh không thuộc tài khoản của bạn. Bạn hãy tải ảnh đó lên lại.';
  }
  if (!place.ok || Object.keys(fields).length > 0) throw invalidInput(fields);

  const videoId = input.video_url && extractVideoId(input.video_url);
  return {
    user_id: user.id,
    category_id: config.category_id,
    subcategory_id: config.subcategory_id,
    title: input.title,
    body: input.body,
    attributes: input.attributes,
    ...pricingOf(input, config),
    ...place.value,
    street_id: input.street_id,
    project_id: input.project_id,
    other_city_ids: [],
    unnamed_places: 0,
    city_is_assumed: false,
    photo_ids,
    video_url: videoId ? videoUrl(videoId) : null,
    contact_name: input.contact_name ?? user.full_name,
    phone: user.phone,
    is_anonymous: input.is_anonymous,
    services: NO_SERVICES,
    published_at: new Date(context.now()),
  };
}
