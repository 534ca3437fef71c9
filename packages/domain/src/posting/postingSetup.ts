import { assign, fromCallback, setup } from 'xstate';
import { effect } from '../failure/effect';
import type { Failure } from '../failure/failure';
import type { PastedAd } from '../paste/pastedAd';
import type { Photo } from '../photo/rules';
import type { PostingConfig } from './config';
import { POSTING_STEPS, type PostingStep, type PostingValues } from './draft';
import { editConflictOf } from './editContext';
import type { EditableListing } from './editing';
import type { PostedListing, PostingInput } from './input';
import { faultsOf, type PostingContext, type PostingSetup, stepToMend } from './postingContext';
import { readDraft } from './readDraft';
import { isPending, nextUpload, type PickedPhoto } from './uploads';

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
  /** The server no longer has these photos. */
  | { type: 'photo.gone'; ids: string[] }
  | { type: 'paste'; ad: PastedAd }
  /** The edited listing, as the server has it now. */
  | { type: 'savedLoaded'; saved: EditableListing }
  /** Lets this edit replace what was saved elsewhere. `restart` takes that version instead. */
  | { type: 'keepMine' }
  | { type: 'next' }
  | { type: 'back' }
  | { type: 'goTo'; step: PostingStep }
  | { type: 'submit' }
  /** Makes the draft a listing of its own, after an earlier version of it went live. */
  | { type: 'renew'; requestId: string }
  | { type: 'restart'; requestId: string };

/** What the `submitListing` actor gets. With `edits`, it replaces that version of that listing. */
export interface Submission extends PostingInput {
  edits?: { id: number; version: number };
}

export function inputOf(context: PostingContext): Submission {
  const { saved, version } = context;
  const checked = context.config && readDraft(context, context.config, context.year);
  if (!checked?.ok) throw new Error('Only a checked draft is submitted');
  return saved && version !== null
    ? { ...checked.value, edits: { id: saved.id, version } }
    : { ...checked.value, request_id: context.requestId, user_id: context.values.user_id };
}

export const posting = setup({
  types: {} as { context: PostingContext; events: PostingEvent; input: PostingSetup },
  actors: {
    uploadPhoto: fromCallback<UploadEvent, { key: string }>(() => {}),
    submitListing: effect<PostedListing, Submission>('submitListing'),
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
    canSubmit: ({ context }) => context.config !== null && !editConflictOf(context),
    stepIsComplete: ({ context }) => context.config !== null && !faultsOf(context, context.step),
  },
});
