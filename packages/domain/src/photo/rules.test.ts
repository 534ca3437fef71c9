import { describe, expect, it } from 'vitest';
import { checkPhotoFile, PHOTO_MESSAGES } from './rules';

const TEN_MIB = 10 * 1024 * 1024;

describe('checkPhotoFile', () => {
  it.each(['xe.jpg', 'IMG_0001.JPEG', 'ảnh.nhà.png', 'a.gif'])('takes %s', (name) => {
    expect(checkPhotoFile({ name, size: TEN_MIB - 1 })).toBeNull();
  });

  it.each(['xe.heic', 'xe.jpg.pdf', 'jpg', 'xe.svg'])('refuses %s for its type', (name) => {
    expect(checkPhotoFile({ name, size: 1 })).toBe(PHOTO_MESSAGES.wrongType);
  });

  it('refuses exactly 10 MiB', () => {
    expect(checkPhotoFile({ name: 'xe.jpg', size: TEN_MIB })).toBe(PHOTO_MESSAGES.tooLarge);
  });
});
