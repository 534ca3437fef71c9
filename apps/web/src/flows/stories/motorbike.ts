import {
  CATEGORY,
  EMPTY_POSTING_VALUES,
  type PostingStep,
  type SavedDraft,
  STORAGE_KEY,
} from '@chophien/domain';
import { SAMPLE_SELF, sampleListings } from '@chophien/domain/samples';
import type { Flow } from '../harness/flow';

export const TITLE = 'Honda Vision 2021 chính chủ';
export const BODY = 'Xe nhà dùng, máy êm, giấy tờ đầy đủ.';

const HONDA_VISION = { brand_id: '20100', model_id: '20102', vehicle_year: '2021' };
const TAN_THUAN_DONG = { city_id: 79, district_id: 778, ward_id: 27466, new_ward_id: 27478 };

function picture() {
  const cover = sampleListings({ count: 1, categoryId: CATEGORY.motorbike })[0]?.cover;
  if (!cover) throw new Error('The sample motorbike has no picture');
  return cover;
}

/** The sample picture as a file that a phone would offer. */
export async function photoFile(): Promise<File> {
  const { url, width, height } = picture();
  const image = new Image();
  image.src = url;
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return new File([await canvas.convertToBlob()], 'xe.png', { type: 'image/png' });
}

/** Story args that open the wizard at a step of a finished draft. */
export function draftAt(step: PostingStep) {
  function prepare({ storage, server }: Flow) {
    const draft: SavedDraft = {
      version: 1,
      request_id: '00000000-0000-4000-8000-000000000001',
      step,
      photos: [server.posting.addPhoto(picture())],
      values: {
        ...EMPTY_POSTING_VALUES,
        ...TAN_THUAN_DONG,
        category_id: CATEGORY.motorbike,
        title: TITLE,
        body: BODY,
        attributes: HONDA_VISION,
        price: '27.000.000',
        contact_name: SAMPLE_SELF.full_name,
      },
    };
    storage.writeJson(STORAGE_KEY.draftPrefix + SAMPLE_SELF.id, draft);
  }
  return { prepare };
}
