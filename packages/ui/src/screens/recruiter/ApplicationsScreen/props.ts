import type {
  ApplicationChoices,
  ApplicationStatus,
  ApplicationsView,
  Failure,
  ReceivedApplication,
  Remote,
} from '@chophien/domain';
import type { PeoplePage } from '../parts/PersonList';

export interface ApplicationsScreenProps {
  /** This page's applications, and how many match. */
  applications: PeoplePage<ReceivedApplication>;
  /** What there is to filter by, with counts. */
  choices: Remote<ApplicationChoices>;
  /** The filters, the page, and the application that is open. */
  view: ApplicationsView;
  /** The application that `view.id` names. */
  opened: Remote<ReceivedApplication>;
  /** Called to filter by job or recruiter. */
  onViewChange: (view: ApplicationsView) => void;
  /** Called to close the open application. */
  onClose: () => void;
  /** Moves an application along. Answers why that failed, if it did. */
  onMove: (id: number, status: ApplicationStatus) => Promise<Failure | null>;
}
