import { CATEGORY } from '@chophien/domain';
import { categoryPicture } from '../../theme/pictures';
import * as styles from './PhotoPlaceholder.css';

export interface PhotoPlaceholderProps {
  /** The listing's root category, whose picture stands in for the photo. */
  categoryId: number;
}

/** Fills the frame of a listing that has no photo. */
export function PhotoPlaceholder({ categoryId }: PhotoPlaceholderProps) {
  return (
    <div className={styles.placeholder}>
      <img
        className={styles.picture}
        src={categoryPicture(categoryId)}
        alt=""
        width={48}
        height={48}
        loading="lazy"
      />
      {categoryId === CATEGORY.job ? 'Tuyển dụng' : 'Chưa có ảnh'}
    </div>
  );
}
