import { type EditableListing, type PostedListing, streetLabel } from '@chophien/domain';
import { describeAttributes } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { type ListingRow, leafIdOf, presentSummary } from '../listing';
import { findPhotos } from '../photo';
import { describePlace, findProject, findStreet } from '../place';

export async function presentPosted(context: Context, row: ListingRow): Promise<PostedListing> {
  return { ...(await presentSummary(context, row)), unpaid: row.hidden_reason === 'unpaid' };
}

export async function presentEditable(context: Context, row: ListingRow): Promise<EditableListing> {
  const photos = await findPhotos(context, row.photo_ids);
  const street = row.street_id === null ? null : await findStreet(context, row.street_id);
  const project = row.project_id === null ? null : await findProject(context, row.project_id);
  const withStreet = (place: string) => (street ? `${streetLabel(street.name)}, ${place}` : place);
  const { address, new_address } = describePlace(row);

  return {
    ...(await presentSummary(context, row)),
    version: row.version,
    rejection: row.state === 'rejected' ? row.review_note : null,
    body: row.body,
    attributes: row.attributes,
    specs: describeAttributes(leafIdOf(row), row.attributes),
    street: street ?? null,
    project: project ?? null,
    address: withStreet(address),
    new_address: new_address && withStreet(new_address),
    images: row.photo_ids.flatMap((id) => photos.get(id) ?? []),
    video_url: row.video_url,
    contact_name: row.contact_name,
    is_anonymous: row.is_anonymous,
  };
}
