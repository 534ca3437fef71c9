import { Heart } from 'lucide-react';
import { Icon } from '../../primitives/Icon/Icon';
import { button } from './FavoriteButton.css';

/** The saved listings, as screens and lists get them. */
export interface Favorites {
  ids: ReadonlySet<number>;
  onToggle: (id: number) => void;
}

export interface FavoriteButtonProps {
  /** Whether the listing is saved. */
  saved: boolean;
  /** Called to save it, or to take it off the list. */
  onToggle: () => void;
  /** The listing's title, which tells the hearts of a list apart for screen readers. */
  title?: string;
}

export function FavoriteButton({ saved, onToggle, title }: FavoriteButtonProps) {
  return (
    <button
      type="button"
      className={button}
      aria-label={title ? `Lưu tin: ${title}` : 'Lưu tin'}
      aria-pressed={saved}
      onClick={() => onToggle()}
    >
      <Icon of={Heart} filled={saved} />
    </button>
  );
}
