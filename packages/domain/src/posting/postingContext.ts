import { type Failure, invalidFields } from '../failure/failure';
import type { PastedAd } from '../paste/pastedAd';
import type { PostingConfig } from './config';
import {
  EMPTY_POSTING_VALUES,
  POSTING_STEPS,
  type PostingStep,
  type PostingValues,
  type SavedDraft,
} from './draft';
import { type Editing, isUnchanged, startFrom, withSaved } from './editContext';
import type { EditableListing } from './editing';
import type { PostedListing } from './input';
import { withPastedAd } from './pasting';
import { readDraft, stepOfField } from './readDraft';
import { restoredUploads, unsentNames, unsentUploads, uploadedPhotos } from './uploads';

export interface PostingSetup {
  draft: SavedDraft | null;
  /** Used unless the draft has one already. */
  requestId: string;
  contactName: string;
  year: number;
  /** The listing to edit, as the server last had it. */
  saved?: EditableListing | null;
}

export interface PostingContext extends Omit<PostingSetup, 'draft' | 'saved'>, Editing {
  step: PostingStep;
  /** The chosen category's form, once it has loaded. */
  config: PostingConfig | null;
  failure: Failure | null;
  restored: boolean;
  /** The fields that a pasted ad filled, and that the seller has not touched. */
  toCheck: string[];
  posted: PostedListing | null;
}

export function openPosting({ draft, saved = null, ...setup }: PostingSetup): PostingContext {
  const { contactName, year } = setup;
  const opened: PostingContext = {
    requestId: draft?.request_id ?? setup.requestId,
    contactName,
    year,
    step: draft?.values.category_id ? draft.step : 'category',
    values: draft?.values ?? { ...EMPTY_POSTING_VALUES, contact_name: contactName },
    photos: [...restoredUploads(draft?.photos ?? []), ...unsentUploads(draft?.unsent ?? [])],
    config: null,
    failure: null,
    restored: draft !== null,
    toCheck: draft?.to_check ?? [],
    saved: null,
    version: draft?.listing_version ?? null,
    posted: null,
  };
  if (!saved) return opened;
  return draft
    ? { ...opened, ...withSaved(opened, saved) }
    : { ...opened, ...startFrom(saved), step: 'details' };
}

/** What to store so that the wizard can be reopened; null when there is nothing to keep. */
export function draftOf(context: PostingContext): SavedDraft | null {
  const { requestId, step, values, photos, posted } = context;
  const isBlank = values.category_id === null && values.body === '';
  if (posted || isBlank || isUnchanged(context)) return null;

  return {
    version: 1,
    request_id: requestId,
    step,
    values,
    photos: uploadedPhotos(photos),
    unsent: unsentNames(photos),
    to_check: context.toCheck,
    listing_version: context.version ?? undefined,
  };
}

/** What is wrong on one step, or on all of them; null when nothing is. */
export function faultsOf(context: PostingContext, step?: PostingStep): Failure | null {
  const checked = context.config && readDraft(context, context.config, context.year);
  if (!checked || checked.ok) return null;
  const fields = Object.entries(checked.fields).filter(
    ([name]) => !step || stepOfField(name) === step,
  );
  return fields.length > 0 ? invalidFields(Object.fromEntries(fields)) : null;
}

/** The first step that a failure's fields are on, or the review when it names none. */
export function stepToMend({ fields = {} }: Failure): PostingStep {
  const steps = Object.keys(fields).map(stepOfField);
  return POSTING_STEPS.find((step) => steps.includes(step)) ?? 'review';
}

/** Another category has other questions. The text, photos, price and place are kept. */
function withCategory(values: PostingValues, id: number): PostingValues {
  return id === values.category_id
    ? values
    : { ...values, category_id: id, attributes: {}, price_unit: null, currency: 'VND' };
}

/** A street and a project are left behind with their district. */
export function withChanges(values: PostingValues, patch: Partial<PostingValues>): PostingValues {
  const { district_id = values.district_id } = patch;
  const leftBehind =
    district_id === values.district_id
      ? {}
      : { street_id: null, own_street: null, project_id: null };
  return { ...values, ...leftBehind, ...patch };
}

/** Moves to a category. Its form has to load, unless it is the one that is open. */
export function inCategory({ values, config, toCheck }: PostingContext, id: number) {
  const isSame = id === values.category_id;
  return {
    values: withCategory(values, id),
    config: isSame ? config : null,
    toCheck: toCheck.filter((mark) => isSame || !mark.startsWith('attributes.')),
  };
}

/** An ad that names no category leaves that choice to the seller. */
export function afterPaste(context: PostingContext, ad: PastedAd): Partial<PostingContext> {
  if (ad.category_id === undefined) return withPastedAd(context, ad);
  const moved = inCategory(context, ad.category_id);
  const step = context.step === 'category' ? 'details' : context.step;
  return { ...moved, ...withPastedAd(moved, ad), step };
}
