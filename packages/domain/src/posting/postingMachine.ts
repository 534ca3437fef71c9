import { assign, enqueueActions, fromCallback, setup, stopChild } from 'xstate';
import { effect } from '../failure/effect';
import { type Failure, isTransient, toFailure } from '../failure/failure';
import type { ListingSummary } from '../listing/schemas';
import { type Photo, UPLOAD_STATUS } from '../photo/rules';
import type { PostingConfig } from './config';
import { POSTING_STEPS, type PostingStep, type PostingValues } from './draft';
import type { PostingInput } from './input';
import {
  faultsOf,
  openPosting,
  type PostingContext,
  type PostingSetup,
  stepToMend,
  withCategory,
  withChanges,
} from './postingContext';
import { readDraft } from './readDraft';
import {
  addUploads,
  isPending,
  moveUpload,
  nextUpload,
  type PickedPhoto,
  replaceUpload,
} from './uploads';

/** What the `uploadPhoto` actor sends back. */
export type UploadEvent =
  | { type: 'upload.progress'; key: string; progress: number }
  | { type: 'upload.done'; key: string; photo: Photo }
  | { type: 'upload.failed'; key: string; failure: Failure };

export type PostingEvent =
  | UploadEvent
  | { type: 'chooseCategory'; id: number }
  | { type: 'configLoaded'; config: PostingConfig }
  | { type: 'change'; patch: Partial<PostingValues> }
  | { type: 'photo.add'; files: PickedPhoto[] }
  | { type: 'photo.retry'; key: string }
  | { type: 'photo.remove'; key: string }
  | { type: 'photo.move'; key: string; index: number }
  | { type: 'next' }
  | { type: 'back' }
  | { type: 'goTo'; step: PostingStep }
  | { type: 'submit' }
  /** Makes the draft a listing of its own, after an earlier version of it went live. */
  | { type: 'renew'; requestId: string }
  | { type: 'restart'; requestId: string };

const uploadId = (key: string) => `upload:${key}`;

function inputOf(context: PostingContext): PostingInput {
  const checked = context.config && readDraft(context, context.config, context.year);
  if (!checked?.ok) throw new Error('Only a checked draft is submitted');
  return { ...checked.value, request_id: context.requestId };
}

const posting = setup({
  types: {} as { context: PostingContext; events: PostingEvent; input: PostingSetup },
  actors: {
    uploadPhoto: fromCallback<UploadEvent, { key: string }>(() => {}),
    submitListing: effect<ListingSummary, PostingInput>('submitListing'),
  },
  actions: {
    showStep: assign((_, step: PostingStep) => ({ step })),
    leaveStep: assign({ failure: null, restored: false }),
    showFailure: assign((_, failure: Failure | null) => ({
      failure,
      step: failure ? stepToMend(failure) : 'review',
    })),
    checkStep: assign({ failure: ({ context }) => faultsOf(context, context.step) }),
  },
  guards: {
    canStartUpload: ({ context }) => nextUpload(context.photos) !== undefined,
    isRetryable: ({ context, event }) =>
      'key' in event && context.photos.some(({ key, retryable }) => key === event.key && retryable),
    isEarlierStep: ({ context, event }) =>
      'step' in event && POSTING_STEPS.indexOf(event.step) < POSTING_STEPS.indexOf(context.step),
    isOnStep: ({ context }, step: PostingStep) => context.step === step,
    isReady: ({ context }) => !context.photos.some(isPending) && !faultsOf(context),
    hasFaults: ({ context }) => !context.photos.some(isPending) && faultsOf(context) !== null,
    hasConfig: ({ context }) => context.config !== null,
    stepIsComplete: ({ context }) => context.config !== null && !faultsOf(context, context.step),
  },
});

function formStep(step: PostingStep, before: PostingStep, after: PostingStep) {
  return posting.createStateConfig({
    entry: { type: 'showStep', params: step },
    on: {
      next: [
        { guard: 'stepIsComplete', target: `#posting.editing.${after}`, actions: 'leaveStep' },
        { actions: 'checkStep' },
      ],
      back: { target: `#posting.editing.${before}`, actions: 'leaveStep' },
    },
  });
}

/** Photos upload in the background, whichever step is open. */
const uploading = posting.createStateConfig({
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

export const postingMachine = posting.createMachine({
  id: 'posting',
  context: ({ input }) => openPosting(input),
  initial: 'editing',
  always: uploading.always,
  on: {
    ...uploading.on,
    configLoaded: { actions: assign({ config: ({ event }) => event.config }) },
    renew: { actions: assign({ requestId: ({ event }) => event.requestId }) },
    restart: {
      target: '.editing',
      actions: enqueueActions(({ context, event, enqueue }) => {
        for (const { key } of context.photos) enqueue.stopChild(uploadId(key));
        enqueue.assign(openPosting({ ...context, draft: null, requestId: event.requestId }));
      }),
    },
  },
  states: {
    editing: {
      initial: 'opening',
      on: {
        change: {
          actions: assign({
            values: ({ context, event }) => withChanges(context.values, event.patch),
          }),
        },
        'photo.add': {
          actions: assign({
            photos: ({ context, event }) => addUploads(context.photos, event.files),
          }),
        },
        'photo.retry': {
          guard: 'isRetryable',
          actions: assign({
            photos: ({ context, event }) =>
              replaceUpload(context.photos, event.key, { status: UPLOAD_STATUS.waiting }),
          }),
        },
        'photo.remove': {
          actions: [
            stopChild(({ event }) => uploadId(event.key)),
            assign({
              photos: ({ context, event }) => context.photos.filter(({ key }) => key !== event.key),
            }),
          ],
        },
        'photo.move': {
          actions: assign({
            photos: ({ context, event }) => moveUpload(context.photos, event.key, event.index),
          }),
        },
        goTo: {
          // Only backwards: the way forwards checks each step.
          guard: 'isEarlierStep',
          target: '.opening',
          actions: ['leaveStep', { type: 'showStep', params: ({ event }) => event.step }],
        },
      },
      states: {
        /** Passes straight on to the step in the context. */
        opening: {
          always: POSTING_STEPS.map((step) => ({
            guard: { type: 'isOnStep' as const, params: step },
            target: step,
          })),
        },
        category: {
          entry: { type: 'showStep', params: 'category' },
          on: {
            chooseCategory: {
              target: 'details',
              actions: [
                'leaveStep',
                assign(({ context, event }) => ({
                  values: withCategory(context.values, event.id),
                  config: event.id === context.values.category_id ? context.config : null,
                })),
              ],
            },
          },
        },
        details: formStep('details', 'category', 'pricing'),
        pricing: formStep('pricing', 'details', 'review'),
        review: {
          entry: { type: 'showStep', params: 'review' },
          on: {
            back: { target: 'pricing', actions: 'leaveStep' },
            submit: { guard: 'hasConfig', target: '#posting.awaitingPhotos', actions: 'leaveStep' },
          },
        },
      },
    },
    awaitingPhotos: {
      always: [
        {
          guard: 'isReady',
          target: 'submitting',
        },
        {
          guard: 'hasFaults',
          target: 'editing',
          actions: { type: 'showFailure', params: ({ context }) => faultsOf(context) },
        },
      ],
    },
    submitting: {
      invoke: {
        src: 'submitListing',
        input: ({ context }) => inputOf(context),
        onDone: { target: 'posted', actions: assign({ posted: ({ event }) => event.output }) },
        onError: {
          target: 'editing',
          actions: { type: 'showFailure', params: ({ event }) => toFailure(event.error) },
        },
      },
    },
    posted: {},
  },
});
