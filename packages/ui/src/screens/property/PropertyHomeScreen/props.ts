import type {
  HousePrices,
  ProjectSummary,
  PropertyHome,
  PropertyView,
  Remote,
  SearchDirectory,
  SearchFilters,
} from '@chophien/domain';
import type { ListingListProps } from '../../../components/ListingList/ListingList';

export interface PropertyHomeScreenProps {
  /** Sale or rent, and the place and kind of the price chart. */
  view: PropertyView;
  /** The counts and the latest listings of that deal. */
  home: Remote<PropertyHome>;
  /** The newest housing projects. */
  projects: Remote<readonly ProjectSummary[]>;
  /** The prices of the view's district; null while there is no district to show. */
  prices: Remote<HousePrices> | null;
  /** The categories and the cities. */
  directory: SearchDirectory;
  /** The saved listings. */
  favorites: ListingListProps['favorites'];
  /** Called with the whole view when the chart's place or kind changes. */
  onViewChange: (view: PropertyView) => void;
  /** Called with the deal's category and the typed words. */
  onSearch: (filters: SearchFilters) => void;
}
