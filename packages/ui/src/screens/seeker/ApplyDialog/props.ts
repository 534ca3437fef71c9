import type {
  ApplicationDraft,
  ApplicationStanding,
  NewApplication,
  Remote,
  SeekerProfile,
} from '@chophien/domain';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import type { SeekerOptions, SeekerSuggestions } from '../steps/props';

export interface ApplicationForm {
  options: SeekerOptions;
  saved: SeekerProfile | null;
  draft: ApplicationDraft;
}

export interface ApplyDialogProps {
  /** The job's title. */
  jobTitle: string;
  /** Why this job takes no application from this user, which is then all that it says. */
  barrier?: 'expired' | 'own';
  /** Once it says `applied`, the form gives way to the application's status. */
  standing?: ApplicationStanding;
  /** The application was sent a moment ago, from this dialog. */
  justSent?: boolean;
  /** What can be chosen, the saved profile if there is one, and what has been typed. */
  form: Remote<ApplicationForm>;
  /** Descriptions to choose from, on a fresh profile's last step. */
  suggestions: SeekerSuggestions;
  /** Called on every edit. */
  onChange: (draft: ApplicationDraft) => void;
  /** Called by "Gửi hồ sơ". */
  onApply: (application: NewApplication) => Attempt;
  /** Called when the user leaves, in any way. */
  onClose: () => void;
}
