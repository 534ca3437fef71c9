import { LIFECYCLE_FAILURE_CODE } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { type ListingRow, type NewListing, toColumns } from '../listing';
import { recordScreening, screenListing } from '../screening';
import { applyMove } from './apply';
import { recordEvent } from './events';
import { withListing } from './lock';

type Fixed = 'user_id' | 'services' | 'published_at' | 'dedupe_key';

/** What an edit may change. A whole `NewListing` will do: the rest of it is ignored. */
type ListingContent = Omit<NewListing, Fixed> & Partial<Pick<NewListing, Fixed>>;

/** Saves and screens an edit, which keeps the listing's place and term. */
export function reviseListing(
  context: Context,
  id: number,
  { user_id, services, published_at, dedupe_key, ...content }: ListingContent,
  { actorId, version }: { actorId: number; version: number },
): Promise<ListingRow> {
  return withListing(context, id, async (row) => {
    if (row.version !== version) {
      throw brokenRule(
        LIFECYCLE_FAILURE_CODE.editConflict,
        'Tin này vừa được sửa ở một thẻ hoặc thiết bị khác, nên thay đổi của bạn chưa được lưu.',
      );
    }

    const screened = { ...content, id, user_id: row.user_id };
    const flags = await screenListing(context, screened);
    await recordScreening(context, id, screened, flags);

    const changesRoot = content.category_id !== row.category_id;
    const saved = await applyMove(
      context,
      row,
      { action: 'edit', flagged: flags.length > 0, changesRoot },
      { actorId, changes: { ...toColumns(content), version: version + 1 } },
    );
    if (saved.state === 'waiting' && row.state !== 'waiting') {
      await recordEvent(context, id, { kind: 'flag' });
    }
    return saved;
  });
}
