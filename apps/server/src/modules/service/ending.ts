import { COVER_SERVICE_IDS, myListingUrl, serviceName } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { lockUser } from '../account';
import { settleQuota, withListing } from '../lifecycle';
import { stateOf } from '../listing';
import { notify } from '../notification';
import {
  closeLapsedAllowances,
  findDueListings,
  findLapsedHolders,
  followPeriods,
} from '../promotion';

const BATCH_SIZE = 200;

/** What a long outage leaves beyond these waits for the next minute. */
const MAX_BATCHES = 25;

function followListing(context: Context, id: number): Promise<void> {
  return withListing(context, id, async (listing) => {
    const ended = await followPeriods(context, id);
    if (ended.some(({ service_id }) => COVER_SERVICE_IDS.includes(service_id))) {
      await settleQuota(context, listing.user_id);
    }
    if (ended.length === 0 || stateOf(listing, context.now()) !== 'active') return;

    const names = new Set(ended.map(({ service_id }) => serviceName(service_id)));
    await notify(context, {
      user_id: listing.user_id,
      kind: 'money',
      title: `Dịch vụ ${[...names].join(', ')} đã kết thúc`,
      body: `Bạn có thể mua thêm ngày cho tin “${listing.title}”.`,
      url: myListingUrl(id),
    });
  });
}

function settleHolder(context: Context, userId: number): Promise<void> {
  return context.transaction(async () => {
    await lockUser(context, userId);
    await closeLapsedAllowances(context, userId);
    await settleQuota(context, userId);
  });
}

async function drain(
  context: Context,
  find: (context: Context, limit: number) => Promise<number[]>,
  work: (context: Context, id: number) => Promise<void>,
): Promise<void> {
  for (let batch = 0; batch < MAX_BATCHES; batch += 1) {
    const ids = await find(context, BATCH_SIZE);
    let done = 0;
    for (const id of ids) {
      // One that fails stays due, and must not hold up those behind it.
      await work(context, id).then(
        () => done++,
        (error: unknown) => context.log.error({ error, id }, 'A service could not start or end'),
      );
    }
    if (done === 0) return;
  }
}

/** Starts and ends whatever is due, however long ago that was. */
export async function followClock(context: Context): Promise<void> {
  await drain(context, findDueListings, followListing);
  await drain(context, findLapsedHolders, settleHolder);
}
