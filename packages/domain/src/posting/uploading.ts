import { assign, enqueueActions, stopChild } from 'xstate';
import { isTransient } from '../failure/failure';
import { UPLOAD_STATUS } from '../photo/rules';
import { posting } from './postingSetup';
import { nextUpload, replaceUpload } from './uploads';

export const uploadId = (key: string) => `upload:${key}`;

/** Photos upload in the background, whichever step is open. */
export const uploading = posting.createStateConfig({
  always: {
    guard: 'canStartUpload',
    actions: enqueueActions(({ context, enqueue }) => {
      const key = nextUpload(context.photos)?.key ?? '';
      enqueue.assign({
        photos: replaceUpload(context.photos, key, { status: UPLOAD_STATUS.start }),
      });
      enqueue.spawnChild('uploadPhoto', { id: uploadId(key), input: { key } });
    }),
  },
  on: {
    'upload.progress': {
      actions: assign({
        photos: ({ context, event: { key, progress } }) =>
          replaceUpload(context.photos, key, { status: UPLOAD_STATUS.start, progress }),
      }),
    },
    'upload.done': {
      actions: [
        stopChild(({ event }) => uploadId(event.key)),
        assign({
          photos: ({ context, event: { key, photo } }) =>
            replaceUpload(context.photos, key, { status: UPLOAD_STATUS.success, photo }),
        }),
      ],
    },
    'upload.failed': {
      actions: [
        stopChild(({ event }) => uploadId(event.key)),
        assign({
          photos: ({ context, event: { key, failure } }) =>
            replaceUpload(context.photos, key, {
              status: UPLOAD_STATUS.error,
              error: failure.message,
              retryable: isTransient(failure),
            }),
        }),
      ],
    },
  },
});
