import { assign, enqueueActions, stopChild } from 'xstate';
import { toFailure } from '../failure/failure';
import { UPLOAD_STATUS } from '../photo/rules';
import { POSTING_STEPS, type PostingStep } from './draft';
import { withSaved } from './editContext';
import { marksAfter } from './pasting';
import { afterPaste, faultsOf, inCategory, openPosting, withChanges } from './postingContext';
import { inputOf, posting } from './postingSetup';
import { uploadId, uploading } from './uploading';
import { addUploads, moveUpload, replaceUpload, withGonePhotos } from './uploads';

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
        const opened = openPosting({ ...context, draft: null, requestId: event.requestId });
        const isSameForm = opened.values.category_id === context.values.category_id;
        enqueue.assign({ ...opened, config: isSameForm ? context.config : null });
      }),
    },
  },
  states: {
    editing: {
      initial: 'opening',
      on: {
        change: {
          actions: assign(({ context, event }) => {
            const values = withChanges(context.values, event.patch);
            return { values, toCheck: marksAfter(context, values) };
          }),
        },
        paste: {
          target: '.opening',
          actions: ['leaveStep', assign(({ context, event }) => afterPaste(context, event.ad))],
        },
        savedLoaded: { actions: assign(({ context, event }) => withSaved(context, event.saved)) },
        keepMine: {
          actions: assign({
            version: ({ context }) => context.saved?.version ?? null,
            failure: null,
          }),
        },
        'photo.gone': {
          actions: assign({
            photos: ({ context, event }) => withGonePhotos(context.photos, event.ids),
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
              actions: ['leaveStep', assign(({ context, event }) => inCategory(context, event.id))],
            },
          },
        },
        details: formStep('details', 'category', 'pricing'),
        pricing: formStep('pricing', 'details', 'review'),
        review: {
          entry: { type: 'showStep', params: 'review' },
          on: {
            back: { target: 'pricing', actions: 'leaveStep' },
            submit: { guard: 'canSubmit', target: '#posting.awaitingPhotos', actions: 'leaveStep' },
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
