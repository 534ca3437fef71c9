export * from './check';
export * from './config';
export * from './draft';
export { editConflictOf } from './editContext';
export {
  changedParts,
  type EditableListing,
  editableListingSchema,
  type ListingPart,
  valuesOfListing,
} from './editing';
export * from './input';
export { draftOf, type PostingSetup } from './postingContext';
export * from './postingMachine';
export type { PostingEvent, Submission, UploadEvent } from './postingSetup';
export { listedPricing } from './pricing';
export * from './readDraft';
