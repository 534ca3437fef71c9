import { type Failure, invalidFields } from '../failure/failure';
import type { ListingSummary } from '../listing/schemas';
import type { PostingConfig } from './config';
import {
  EMPTY_POSTING_VALUES,
  type PhotoUpload,
  POSTING_STEPS,
  type PostingStep,
  type PostingValues,
  type SavedDraft,
} from './draft';
import { readDraft, stepOfField } from './readDraft';
import { restoredUploads, uploadedPhotos } from './uploads';

export interface PostingSetup {
  draft: SavedDraft | null;
  /** Used unless the draft has one already. */
  requestId: string;
  contactName: string;
  year: number;
}

export interface PostingContext extends Omit<PostingSetup, 'draft'> {
  step: PostingStep;
  values: PostingValues;
  photos: PhotoUpload[];
  /** The chosen category's form, once it has loaded. */
  config: PostingConfig | null;
  failure: Failure | null;
  restored: boolean;
  posted: ListingSummary | null;
}

export function openPosting({ draft, requestId, contactName, year }: PostingSetup): PostingContext {
  return {
    requestId: draft?.request_id ?? requestId,
    contactName,
    year,
    step: draft?.values.category_id ? draft.step : 'category',
    values: draft?.values ?? { ...EMPTY_POSTING_VALUES, contact_name: contactName },
    photos: restoredUploads(draft?.photos ?? []),
    config: null,
    failure: null,
    restored: draft !== null,
    posted: null,
  };
}

/** What to store so that the wizard can be reopened; null when there is nothing to keep. */
export function draftOf({
  requestId,
  step,
  values,
  photos,
  posted,
}: PostingContext): SavedDraft | null {
  if (posted || values.category_id === null) return null;
  return { version: 1, request_id: requestId, step, values, photos: uploadedPhotos(photos) };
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
export function withCategory(values: PostingValues, id: number): PostingValues {
  return id === values.category_id
    ? values
    : { ...values, category_id: id, attributes: {}, price_unit: null, currency: 'VND' };
}

/** A street and a project are left behind with their district. */
export function withChanges(values: PostingValues, patch: Partial<PostingValues>): PostingValues {
  const { district_id = values.district_id } = patch;
  const leftBehind =
    district_id === values.district_id ? {} : { street_id: null, project_id: null };
  return { ...values, ...leftBehind, ...patch };
}
