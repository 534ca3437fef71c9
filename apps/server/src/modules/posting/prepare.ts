import {
  checkPosting,
  extractVideoId,
  type FieldErrors,
  findCategory,
  listedPricing,
  type PostingConfig,
  type PostingInput,
  videoUrl,
  vietnamYear,
} from '@chophien/domain';
import { CATEGORY_TREE, checkModel, postingConfigFor } from '@chophien/domain/catalog';
import { invalidInput } from '../../platform/http/apiError';
import type { Caller, RequestContext } from '../../platform/http/handler';
import type { ListingRow, NewListing } from '../listing';
import { resolvePlace } from '../place';
import { checkPhotos } from './photos';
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

/**
 * Turns a posting into a listing, or refuses it with every faulty field at once. An edit may keep
 * the photos and the street of the `edited` row, whoever added them.
 */
export async function prepareListing(
  context: RequestContext<Caller>,
  seller: Pick<Caller, 'id' | 'full_name' | 'phone'>,
  input: PostingInput,
  edited?: ListingRow,
): Promise<NewListing> {
  const config = configOf(input);
  const place = resolvePlace(input);
  const photo_ids = [...new Set(input.images)];

  const added = photo_ids.filter((id) => !edited?.photo_ids.includes(id));

  const fields: FieldErrors = {
    ...checkModel(input.attributes),
    ...checkPosting(config, input, vietnamYear(context.now())),
    ...(place.ok ? {} : place.fields),
    ...(await checkSites(context, config, input, edited)),
    ...(await checkPhotos(context, seller.id, added)),
  };
  if (!place.ok || Object.keys(fields).length > 0) throw invalidInput(fields);

  const videoId = input.video_url && extractVideoId(input.video_url);
  return {
    user_id: seller.id,
    category_id: config.category_id,
    subcategory_id: config.subcategory_id,
    title: input.title,
    body: input.body,
    attributes: input.attributes,
    ...listedPricing(input, config),
    ...place.value,
    street_id: input.street_id,
    project_id: input.project_id,
    other_city_ids: [],
    unnamed_places: 0,
    city_is_assumed: false,
    photo_ids,
    video_url: videoId ? videoUrl(videoId) : null,
    contact_name: input.contact_name ?? edited?.contact_name ?? seller.full_name,
    phone: seller.phone,
    is_anonymous: input.is_anonymous,
    services: NO_SERVICES,
    published_at: new Date(context.now()),
  };
}
