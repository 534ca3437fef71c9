import type { PostingInput } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { found, notFound } from '../../platform/http/apiError';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { readUser } from '../account';
import { reviseListing, withListing } from '../lifecycle';
import { findListing, type ListingRow, type NewListing } from '../listing';
import { givePhotos } from '../photo';
import { prepareListing } from './prepare';
import { holdsContent } from './repeat';

export async function findEditable(context: Context, id: number): Promise<ListingRow> {
  const row = found(await findListing(context, id));
  if (row.state === 'deleted') throw notFound();
  return row;
}

/** What the form does not ask for stays: the phone, and a job's further places unless it moves. */
function withUnasked(listing: NewListing, row: ListingRow): NewListing {
  const { phone, other_city_ids, unnamed_places } = row;
  const places = listing.city_id === row.city_id && { other_city_ids, unnamed_places };
  return { ...listing, phone, ...places };
}

export function editListing(
  context: RequestContext<Caller>,
  { id, version, ...input }: PostingInput & { id: number; version: number },
): Promise<ListingRow> {
  return withListing(context, id, async (row) => {
    if (row.state === 'deleted') throw notFound();
    const seller = await readUser(context, row.user_id);
    const content = withUnasked(await prepareListing(context, seller, input, row), row);

    // An edit whose answer was lost comes again with the old version, and conflicts with nothing.
    if (version < row.version && holdsContent(row, content)) return row;
    await givePhotos(context, content.photo_ids, context.user.id, seller.id);
    return reviseListing(context, id, content, { actorId: context.user.id, version });
  });
}
