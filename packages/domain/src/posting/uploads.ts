import { checkPhotoFile, PHOTO, PHOTO_MESSAGES, type Photo, UPLOAD_STATUS } from '../photo/rules';
import type { PhotoUpload } from './draft';

/** A picked file. The app keeps its content under `key`. */
export interface PickedPhoto {
  key: string;
  name: string;
  size: number;
}

const PARALLEL_UPLOADS = 3;

export function isPending({ status }: PhotoUpload): boolean {
  return status === UPLOAD_STATUS.waiting || status === UPLOAD_STATUS.start;
}

/** A file that cannot be used joins the list too, with the cause beside its name. */
export function addUploads(uploads: PhotoUpload[], picked: PickedPhoto[]): PhotoUpload[] {
  return picked.reduce((list, { key, name, size }) => {
    const taken = list.filter((upload) => upload.retryable !== false).length;
    const error =
      checkPhotoFile({ name, size }) ??
      (taken >= PHOTO.maxPerListing ? PHOTO_MESSAGES.tooMany : null);
    return list.concat(
      error
        ? { key, name, status: UPLOAD_STATUS.error, error, retryable: false }
        : { key, name, status: UPLOAD_STATUS.waiting },
    );
  }, uploads);
}

export function replaceUpload(
  uploads: PhotoUpload[],
  key: string,
  state: Omit<PhotoUpload, 'key' | 'name'>,
): PhotoUpload[] {
  return uploads.map((upload) =>
    upload.key === key ? { key, name: upload.name, ...state } : upload,
  );
}

export function moveUpload(uploads: PhotoUpload[], key: string, index: number): PhotoUpload[] {
  const moved = uploads.find((upload) => upload.key === key);
  const others = uploads.filter((upload) => upload !== moved);
  return moved ? [...others.slice(0, index), moved, ...others.slice(index)] : uploads;
}

/** The upload to start now, if one is waiting and there is room. */
export function nextUpload(uploads: PhotoUpload[]): PhotoUpload | undefined {
  const running = uploads.filter(({ status }) => status === UPLOAD_STATUS.start).length;
  return running < PARALLEL_UPLOADS
    ? uploads.find(({ status }) => status === UPLOAD_STATUS.waiting)
    : undefined;
}

export function uploadedPhotos(uploads: PhotoUpload[]): Photo[] {
  return uploads.flatMap(({ photo }) => photo ?? []);
}

export function restoredUploads(photos: Photo[]): PhotoUpload[] {
  return photos.map((photo, index) => ({
    key: photo.id,
    name: `Ảnh ${index + 1}`,
    status: UPLOAD_STATUS.success,
    photo,
  }));
}

/** The names of photos that could still have been sent when the page closed. */
export function unsentNames(uploads: PhotoUpload[]): string[] {
  return uploads.filter((upload) => isPending(upload) || upload.retryable).map(({ name }) => name);
}

/** A page cannot keep a file across a reload, but it can say which ones to pick again. */
export function unsentUploads(names: string[]): PhotoUpload[] {
  return names.map((name, index) => ({
    key: `unsent:${index}`,
    name,
    status: UPLOAD_STATUS.error,
    error: 'Ảnh này chưa kịp tải lên. Bạn hãy bỏ đi rồi chọn lại.',
    retryable: false,
  }));
}

/** Photos that the server has cleaned up. One that was picked on this page can be sent again. */
export function withGonePhotos(uploads: PhotoUpload[], goneIds: string[]): PhotoUpload[] {
  return uploads.map((upload) => {
    const { key, name, photo } = upload;
    if (!photo || !goneIds.includes(photo.id)) return upload;
    const error = 'Ảnh này để lâu chưa đăng nên đã bị xóa. Bạn hãy tải lên lại.';
    return { key, name, status: UPLOAD_STATUS.error, error, retryable: key !== photo.id };
  });
}
