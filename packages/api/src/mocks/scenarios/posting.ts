import {
  FREE_QUOTA,
  findCategory,
  invalidFields,
  type ListingDetail,
  PHOTO_MESSAGES,
  type Photo,
  POSTING_FAILURE_CODE,
  type PostedListing,
  quotaExceededMessage,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { samplePhoto } from '@chophien/domain/samples';
import { createListing, findGonePhotos, getPostingStart, uploadPhoto } from '../../contract/calls';
import { mock, refusal } from '../mock';
import type { AccountsScenario } from './accounts';
import type { ListingsScenario } from './listings';
import { postedListing } from './postedListing';

interface Dependencies {
  accounts: AccountsScenario;
  listings: ListingsScenario;
  now: () => number;
}

const FIRST_ID = 900_000_001;

/** The first two bytes of a JPEG, a PNG and a GIF. */
const SIGNATURES = ['255,216', '137,80', '71,73'];

const UNKNOWN_PHOTO = 'Có ảnh không còn trong tài khoản của bạn. Bạn hãy tải ảnh đó lên lại.';

async function isPicture(file: Pick<Blob, 'slice'>): Promise<boolean> {
  return SIGNATURES.includes(new Uint8Array(await file.slice(0, 2).arrayBuffer()).join());
}

/** Uploads, the free quota and posting. All accounts share one quota. */
export function postingScenario({ accounts, listings, now }: Dependencies) {
  const photos = new Map<string, Photo>();
  const byRequest = new Map<string, ListingDetail & PostedListing>();
  const usedByRoot = new Map<number, number>();
  const used = (rootId: number) => usedByRoot.get(rootId) ?? 0;
  let uploads = 0;

  function addPhoto(picture: Photo): Photo {
    const photo = { ...picture, id: `photo-${++uploads}` };
    photos.set(photo.id, photo);
    return photo;
  }

  const handlers = [
    mock.answers(getPostingStart, (_, request) => {
      const self = accounts.callerOf(request);
      return {
        categories: CATEGORY_TREE,
        quotas: CATEGORY_TREE.map(({ id }) => ({
          category_id: id,
          limit: FREE_QUOTA,
          used: used(id),
        })),
        contact: self ? { contact_name: self.full_name, phone: self.phone } : null,
      };
    }),

    mock.answers(uploadPhoto, async ({ file }) =>
      (await isPicture(file))
        ? addPhoto({ ...samplePhoto(0), url: URL.createObjectURL(file) })
        : refusal(400, { message: PHOTO_MESSAGES.unreadable }),
    ),

    mock.answers(findGonePhotos, ({ photo_ids }) => ({
      photo_ids: photo_ids.filter((id) => !photos.has(id)),
    })),

    mock.answers(createListing, (input, request) => {
      const id = FIRST_ID + byRequest.size;
      const requestId = input.request_id ?? String(id);
      const repeated = byRequest.get(requestId);
      if (repeated) return repeated;

      const self = accounts.callerOf(request);
      const category = findCategory(CATEGORY_TREE, input.subcategory_id ?? input.category_id);
      if (!self || !category) return undefined;

      const { root } = category;
      const images = input.images.flatMap((photoId) => photos.get(photoId) ?? []);
      if (images.length < input.images.length) {
        return refusal(400, invalidFields({ images: UNKNOWN_PHOTO }));
      }
      const unpaid = used(root.id) >= FREE_QUOTA;
      if (unpaid && !input.beyond_quota) {
        const message = quotaExceededMessage(root.name);
        return refusal(400, { code: POSTING_FAILURE_CODE.quotaExceeded, message });
      }

      const listing = postedListing({ id, input, category, images, self, now: now() });
      if (unpaid) {
        byRequest.set(requestId, { ...listing, state: 'hidden', unpaid });
        return byRequest.get(requestId);
      }
      byRequest.set(requestId, listing);
      usedByRoot.set(root.id, used(root.id) + 1);
      listings.add(listing);
      return listing;
    }),
  ];

  return {
    handlers,
    /** Takes a picture as if it had been uploaded earlier, for a saved draft. */
    addPhoto,
    forgetPhotos: () => photos.clear(),
    exhaustQuota: (rootId: number) => void usedByRoot.set(rootId, FREE_QUOTA),
    posted: () => [...byRequest.values()],
  };
}
