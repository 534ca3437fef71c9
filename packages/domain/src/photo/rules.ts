import * as z from 'zod/mini';

export const PHOTO = {
  /** A photo must be smaller than this. */
  maxBytes: 10 * 1024 * 1024,
  maxPixels: 120_000_000,
  /** For a GIF, or a progressive or interlaced file, which can only be decoded whole. */
  maxWholePixels: 25_000_000,
  maxSide: 30_000,
  maxPerListing: 20,
  extensions: ['jpeg', 'jpg', 'gif', 'png'],
} as const;

/** An avatar is a square of this many pixels. */
export const AVATAR_SIZE = 256;

export const UPLOAD_STATUS = { waiting: 0, start: 1, success: 2, error: 3 } as const;
export type UploadStatus = (typeof UPLOAD_STATUS)[keyof typeof UPLOAD_STATUS];

export const PHOTO_MESSAGES = {
  wrongType: 'Chỉ nhận ảnh JPG, JPEG, PNG hoặc GIF.',
  tooLarge: 'Ảnh phải nhỏ hơn 10 MB.',
  tooManyPixels: 'Ảnh có độ phân giải quá lớn, tối đa 120 megapixel.',
  tooManyWholePixels: 'Ảnh có độ phân giải quá lớn, tối đa 25 megapixel với kiểu tệp này.',
  tooLong: 'Ảnh có độ phân giải quá lớn, mỗi cạnh tối đa 30.000 điểm ảnh.',
  unreadable: 'Tệp này bị hỏng hoặc không phải là ảnh JPG, PNG hay GIF.',
  tooMany: 'Mỗi tin đăng được tối đa 20 ảnh.',
} as const;

/** Why a file cannot be uploaded, judged by name and size alone; null when it can. */
export function checkPhotoFile({ name, size }: { name: string; size: number }): string | null {
  const lowerName = name.toLowerCase();
  if (!PHOTO.extensions.some((ending) => lowerName.endsWith(`.${ending}`))) {
    return PHOTO_MESSAGES.wrongType;
  }
  return size < PHOTO.maxBytes ? null : PHOTO_MESSAGES.tooLarge;
}

export const photoSchema = z.object({
  id: z.string(),
  /** The largest size, which `width` and `height` describe. */
  url: z.string(),
  /** Every size, for an `<img srcset>`. Empty when `url` is the only one. */
  srcset: z.string(),
  width: z.int(),
  height: z.int(),
});
export type Photo = z.infer<typeof photoSchema>;
