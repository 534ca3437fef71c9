import type {
  Choice,
  EditableListing,
  Failure,
  PhotoUpload,
  PostedListing,
  PostingConfig,
  PostingStart,
  PostingStep,
  PostingValues,
  Remote,
  Seller,
  UsualPrice,
} from '@chophien/domain';
import type { PlaceData } from '../../../components/PlacePicker/place';
import type { MemberChoice } from '../../agent/MemberPicker/MemberPicker';

export interface PostingScreenProps {
  /** The categories, the quotas and the poster's contact. */
  start: Remote<PostingStart>;
  /** The chosen category's form. The first step does not read it. */
  config: Remote<PostingConfig>;
  /** The step on screen. */
  step: PostingStep;
  /** The form exactly as typed. */
  values: PostingValues;
  /** Every picked photo, in order. */
  photos: PhotoUpload[];
  /** Why the last step or the posting was refused. */
  failure: Failure | null;
  /** Whether the listing is being sent. */
  busy: boolean;
  /** Whether a saved draft was reopened. */
  restored: boolean;
  /** The listing, once it is posted or saved. */
  posted: PostedListing | null;
  /** The listing that is being edited, as it was last saved. */
  editing?: EditableListing | null;
  /** Whether `editing` was saved elsewhere after this edit began. The seller has to choose. */
  conflict?: boolean;
  /** The fields that a pasted ad filled: `title`, `body`, `price`, `place`, `attributes.{key}`. */
  toCheck?: readonly string[];
  /** What comparable listings ask, where enough are known. */
  guide?: UsualPrice | null;
  /** The poster, as the preview shows them. */
  seller?: Seller;
  /** Lets an agent choose whom a new listing is for. */
  postingFor?: MemberChoice;
  /** Adds "Dán tin có sẵn". It rejects when the text could not be read. */
  onPasteAd?: (text: string) => Promise<void>;
  /** Adds "Thêm đường còn thiếu". It rejects with why the name was refused. */
  onProposeStreet?: (name: string) => Promise<void>;
  /** Called to settle a conflict in favour of this edit. */
  onKeepMine?: () => void;
  /** The models of the brand in `values.attributes.brand_id`. */
  models: Remote<Choice[]>;
  /** The lists for the address. */
  place: PlaceData;
  /** The streets of the chosen district. Asked for where there are any, or one can be added. */
  streets?: Remote<Choice[]>;
  /** Its housing projects, which are asked for in the same way, for property. */
  projects?: Remote<Choice[]>;
  /** Called with the values that changed. `attributes` is always whole. */
  onChange: (patch: Partial<PostingValues>) => void;
  /** Called with a category that takes listings, to go on to the details. */
  onChooseCategory: (id: number) => void;
  /** Called with files that were picked, dropped or pasted, unchecked. */
  onAddPhotos: (files: File[]) => void;
  /** Called to send a failed photo again. */
  onRetryPhoto: (key: string) => void;
  /** Called to take a photo out. */
  onRemovePhoto: (key: string) => void;
  /** Called with the index in `photos` that a photo should end up at. */
  onMovePhoto: (key: string, toIndex: number) => void;
  /** Called by "Tiếp tục". */
  onNext: () => void;
  /** Called by "Quay lại". */
  onBack: () => void;
  /** Called to return to an earlier step. */
  onGoTo: (step: PostingStep) => void;
  /** Called by "Đăng tin". */
  onSubmit: () => void;
  /** Called to drop the draft or an edit's changes, or to post another listing. */
  onRestart: () => void;
}

/** What a step gets once everything that it needs has loaded. */
export interface StepProps extends Omit<PostingScreenProps, 'start' | 'config'> {
  start: PostingStart;
  config: PostingConfig;
}
