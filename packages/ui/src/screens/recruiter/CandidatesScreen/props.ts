import type { Candidate, CandidatePurchase, CandidatesView } from '@chophien/domain';
import type { ComboBoxOption } from '../../../primitives/ComboBox/ComboBox';
import type { PeoplePage } from '../parts/PersonList';

export interface CandidatesScreenProps {
  /** This page of the search. Unused while `view.bought`. */
  candidates: PeoplePage<Candidate>;
  /** This page of what the team has bought. Used only while `view.bought`. */
  purchases: PeoplePage<CandidatePurchase>;
  /** The places to filter by. */
  cities: readonly ComboBoxOption[];
  /** The tab, the search and the page. */
  view: CandidatesView;
  /** Called with the tab or the search that the user asks for. */
  onViewChange: (view: CandidatesView) => void;
}
