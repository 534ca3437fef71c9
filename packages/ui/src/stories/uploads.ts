import { MESSAGES, PHOTO_MESSAGES, type PhotoUpload, UPLOAD_STATUS } from '@chophien/domain';
import { samplePhoto } from '@chophien/domain/samples';

export function uploadedPhotos(count: number): PhotoUpload[] {
  return Array.from({ length: count }, (_, index) => ({
    key: `photo-${index}`,
    name: `IMG_20${index}.jpg`,
    status: UPLOAD_STATUS.success,
    photo: samplePhoto(index),
  }));
}

export const PENDING_PHOTOS: PhotoUpload[] = [
  { key: 'sending', name: 'phong-khach-tang-tret.jpg', status: UPLOAD_STATUS.start, progress: 0.6 },
  { key: 'waiting', name: 'bep.jpg', status: UPLOAD_STATUS.waiting },
];

function failed(name: string, error: string, retryable = false): PhotoUpload {
  return { key: name, name, status: UPLOAD_STATUS.error, error, retryable };
}

export const WRONG_TYPE_PHOTO = failed('so-hong.pdf', PHOTO_MESSAGES.wrongType);
export const TOO_LARGE_PHOTO = failed('toan-canh.png', PHOTO_MESSAGES.tooLarge);
export const OFFLINE_PHOTO = failed('san-thuong.jpg', MESSAGES.offline, true);
