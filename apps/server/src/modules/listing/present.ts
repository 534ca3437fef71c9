import { type ListingDetail, maskPhone, streetLabel } from '@chophien/domain';
import { describeAttributes } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { findSeller } from '../account';
import { findPhotos } from '../photo';
import { describePlace, namesOfSites } from '../place';
import { leafIdOf, publicPhoneOf } from './row';
import { toSummary } from './summaries';
import type { ListingRow } from './tables';

async function presentPlace(context: Context, row: ListingRow) {
  const { street_id, project_id } = row;
  const { streets, projects } = await namesOfSites(context, [row]);
  const street = street_id && streets.get(street_id);
  const project = project_id && projects.get(project_id);
  const withStreet = (place: string) => (street ? `${streetLabel(street)}, ${place}` : place);
  const { address, new_address } = describePlace(row);

  return {
    address: withStreet(address),
    new_address: new_address && withStreet(new_address),
    project: project ? { id: project_id, name: project } : null,
  };
}

export async function presentDetail(context: Context, row: ListingRow): Promise<ListingDetail> {
  const photos = await findPhotos(context, row.photo_ids);
  const images = row.photo_ids.flatMap((id) => photos.get(id) ?? []);
  const summary = toSummary(
    { ...row, image_count: images.length },
    images[0] ?? null,
    context.now(),
  );
  const seller = await findSeller(context, row.user_id);
  const phone = publicPhoneOf(row);

  return {
    ...summary,
    ...(await presentPlace(context, row)),
    body: row.body,
    images,
    video_url: row.video_url,
    attributes: row.attributes,
    specs: describeAttributes(leafIdOf(row), row.attributes),
    is_anonymous: row.is_anonymous,
    seller: row.is_anonymous ? null : seller,
    phone: phone && maskPhone(phone),
    can_message: summary.state === 'active' && seller !== null,
    expires_at: row.expires_at.toISOString(),
  };
}
