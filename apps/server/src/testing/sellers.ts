import { calls } from '@chophien/api/contract';
import { createRandom } from '@chophien/domain/samples';
import sharp from 'sharp';
import { startSession, users } from '../modules/account';
import { reviseListing, submitListing } from '../modules/lifecycle';
import type { ListingRow, NewListing } from '../modules/listing';
import { found } from '../platform/http/apiError';
import { sampleListing } from './listings';
import type { startTestServer } from './testServer';

type Server = Awaited<ReturnType<typeof startTestServer>>;
type Person = { id: number; token: string };

const BLOTS = 16;

/** A picture with detail, another for each seed. */
export function blottedPicture(seed: number) {
  const random = createRandom(seed);
  const pixels = Uint8Array.from({ length: BLOTS * BLOTS * 3 }, () => random.int(0, 255));
  return sharp(pixels, { raw: { width: BLOTS, height: BLOTS, channels: 3 } })
    .resize(400, 300, { fit: 'fill' })
    .png()
    .toBuffer();
}

/** People who post through screening, and staff who read the result. */
export function sellersOn(server: Server) {
  const { context } = server;
  let count = 0;

  /** Quicker than signing up, which hashes a password. */
  async function person(role: 'user' | 'moderator' = 'user'): Promise<Person> {
    count += 1;
    const phone = `0${904_000_000 + count}`;
    const row = { full_name: `Người ${count}`, phone, role, created_at: new Date(context.now()) };
    const { id } = found((await context.db().insert(users).values(row).returning())[0]);
    return { id, token: await startSession(context, id) };
  }

  return {
    person,

    post({ id }: Person, changes: Partial<NewListing> = {}) {
      const listing = { ...sampleListing(id, context.now()), ...changes };
      return submitListing(context, listing, { actorId: id });
    },

    edit(
      { id, user_id, version, title, body, price, photo_ids }: ListingRow,
      changes: Partial<NewListing>,
    ) {
      const content = {
        ...sampleListing(user_id, context.now()),
        title,
        body,
        price,
        photo_ids,
        ...changes,
      };
      return reviseListing(context, id, content, { actorId: user_id, version });
    },

    queue: async (staff: Person, id?: number) =>
      calls.getReviewQueue.output.parse(await server.ok('getReviewQueue', { id }, staff)),
  };
}
