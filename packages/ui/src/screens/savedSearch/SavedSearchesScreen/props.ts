import type { AlertFrequency, Failure, Remote, SavedSearch } from '@chophien/domain';

export interface SavedSearchEdit {
  action: 'rename' | 'delete';
  search: SavedSearch;
}

export interface SavedSearchesScreenProps {
  /** The user's searches, the last saved first. */
  searches: Remote<readonly SavedSearch[]>;
  /** The dialog that is open. */
  edit: SavedSearchEdit | null;
  /** Whether that dialog's change is being sent. */
  busy: boolean;
  /** Why it was refused. */
  failure: Failure | null;
  /** Called to open a dialog, or with null to close it. */
  onEdit: (edit: SavedSearchEdit | null) => void;
  /** Called with the new name as typed. */
  onRename: (id: number, name: string) => void;
  /** Called once the user has confirmed. */
  onDelete: (id: number) => void;
  /** Called with how often a search should alert. */
  onAlertChange: (id: number, alert: AlertFrequency) => void;
}
