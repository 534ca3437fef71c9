import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '../time/format';
import {
  advanceListing,
  firstStanding,
  LISTING_TRANSITIONS,
  listingStatusOf,
  OWNER_ACTIONS,
  ownerActionsFrom,
} from '.';

const ROOM = { hasRoom: true, isSuspended: false };
const day = (count) => count * DAY_MS;

/** Plays `[day, action, extra]` steps on a clean post of day 0. */
function play(...steps) {
  let standing = firstStanding(false, { ...ROOM, now: 0 });
  let now = 0;
  for (const [at, action, { hasRoom = true, ...extra } = {}] of steps) {
    now = day(at);
    standing = advanceListing(standing, { action, ...extra }, { ...ROOM, now, hasRoom });
    if (typeof standing === 'string') return standing;
  }
  const { pushed_at, expires_at } = standing;
  return [listingStatusOf(standing, now), pushed_at / DAY_MS, expires_at / DAY_MS];
}

const FULL = { hasRoom: false };
const FLAGGED = { flagged: true };

// biome-ignore format: one case a line
test.each([
  ['refresh renews a running term in place', [[10, 'refresh']], ['active', 0, 40]],
  ['refresh moves an expired listing up', [[30, 'refresh']], ['active', 30, 60]],
  ['refresh keeps paid days', [[1, 'extend', { until: new Date(day(90)) }], [2, 'refresh']], ['active', 0, 90]],
  ['hide and show keep place and term', [[1, 'hide'], [5, 'show']], ['active', 0, 30]],
  ['show after the term starts another in place', [[1, 'hide'], [40, 'show']], ['active', 0, 70]],
  ['an edit does not revive an expired listing', [[31, 'edit']], ['expired', 0, 30]],
  ['a second approval keeps the place', [[1, 'edit', FLAGGED], [3, 'approve']], ['active', 0, 30]],
  ['a clean edit clears a flag', [[1, 'edit', FLAGGED], [2, 'edit']], ['active', 0, 30]],
  ['no edit clears a rejection', [[1, 'reject'], [2, 'edit'], [3, 'edit']], ['waiting', 0, 30]],
  ['undelete leaves a rejection', [[1, 'reject'], [2, 'delete'], [3, 'undelete']], ['rejected', 0, 30]],
  ['a take-down reaches a deleted listing', [[1, 'delete'], [2, 'reject'], [3, 'undelete']], ['rejected', 0, 30]],
  ['approval leaves a sold listing sold', [[1, 'mark_sold'], [2, 'edit', FLAGGED], [3, 'approve']], ['sold', 0, 30]],
  ['undelete past the quota waits for payment', [[1, 'delete'], [2, 'undelete', FULL]], ['unpaid', 0, 30]],
  ['show past the quota is refused', [[1, 'hide'], [2, 'show', FULL]], 'no_room'],
  ['so is a move to a full root', [[1, 'edit', { ...FULL, changesRoot: true }]], 'no_room'],
  ['undelete ends after 30 days', [[1, 'delete'], [31, 'undelete']], 'not_allowed'],
  ['a seller cannot lift a suspension', [[1, 'suspend'], [2, 'show']], 'not_allowed'],
])('%s', (_name, steps, expected) => {
  expect(play(...steps)).toEqual(expected);
});

test('a flagged post gets its place and its whole term when it is approved', () => {
  const waiting = firstStanding(true, { ...ROOM, now: 0 });
  expect(advanceListing(waiting, { action: 'approve' }, { ...ROOM, now: day(45) })).toMatchObject({
    published_at: new Date(day(45)),
    pushed_at: new Date(day(45)),
    expires_at: new Date(day(75)),
  });
});

test('a waiting or rejected listing offers its seller nothing but deletion', () => {
  expect([ownerActionsFrom('waiting'), ownerActionsFrom('rejected')]).toEqual([
    ['delete'],
    ['delete'],
  ]);
});

const QUOTA = 2;
const ACTIONS = ['post', 'post', ...Object.keys(LISTING_TRANSITIONS), ...OWNER_ACTIONS];

const stepOf = fc.record({
  action: fc.constantFrom(...ACTIONS),
  target: fc.nat(3),
  root: fc.nat(1),
  flagged: fc.constantFrom(false, false, true),
  waitDays: fc.constantFrom(0, 0, 0, 0, 1, 12, 30),
  isSuspended: fc.constantFrom(...Array(9).fill(false), true),
});

test('no sequence passes the quota, escapes staff, or moves a listing up unpaid', () => {
  const reached = new Set();

  function check(steps) {
    // Beside each standing is what staff and screening have said of it, kept apart from the rules.
    const listings = [];
    let now = 0;
    const liveIn = (root) =>
      listings.filter((it) => it.root === root && listingStatusOf(it.standing, now) === 'active');

    for (const { action, target, root, flagged, waitDays, isSuspended } of steps) {
      now += day(waitDays) + 1;
      const listing = action === 'post' ? undefined : listings[target % listings.length];
      const nextRoot = !listing || action === 'edit' ? root : listing.root;
      const hasRoom = liveIn(nextRoot).filter((it) => it !== listing).length < QUOTA;
      const circumstances = { now, hasRoom, isSuspended };

      if (listing) {
        const from = listing.standing;
        const before = listingStatusOf(from, now);
        const until = new Date(now + day(7));
        const move = { action, flagged, until, changesRoot: nextRoot !== listing.root };
        const to = advanceListing(from, move, circumstances);
        if (typeof to === 'string') continue;

        const after = listingStatusOf(to, now);
        reached.add(after);
        Object.assign(listing, { standing: to, root: nextRoot });
        if (action === 'edit') listing.flagged = flagged;
        if (action === 'reject') listing.rejected = true;
        if (action === 'approve') Object.assign(listing, { flagged: false, rejected: false });

        const mayMove =
          action === 'push' ||
          (action === 'refresh' && before === 'expired') ||
          (after === 'active' && !listing.seen);
        if (!mayMove && +to.pushed_at !== +from.pushed_at) throw new Error(`${action} moved it up`);
        if (isSuspended && after === 'active') throw new Error(`${action} passed a suspension`);
      } else {
        listings.push({ root, flagged, standing: firstStanding(flagged, circumstances) });
      }

      for (const live of [liveIn(0), liveIn(1)]) {
        if (live.length > QUOTA) throw new Error(`${action} passed the quota`);
        if (live.some((it) => it.flagged || it.rejected)) throw new Error(`${action} passed staff`);
        for (const it of live) it.seen = true;
      }
    }
  }

  fc.assert(fc.property(fc.array(stepOf, { minLength: 20, maxLength: 60 }), check), {
    seed: 6,
    numRuns: 2000,
  });
  expect([...reached].sort().join()).toBe(
    'active,deleted,expired,hidden,rejected,sold,suspended,unpaid,waiting',
  );
});
