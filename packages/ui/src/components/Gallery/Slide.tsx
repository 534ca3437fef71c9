import { BREAKPOINTS, type Photo } from '@chophien/domain';
import * as styles from './Gallery.css';

const SIZES = `(min-width: ${BREAKPOINTS.lg}px) 740px, 100vw`;

interface SlideProps {
  photo: Photo;
  alt: string;
  first: boolean;
  onPress: () => void;
}

export function Slide({ photo, alt, first, onPress }: SlideProps) {
  const source = {
    loading: first ? 'eager' : 'lazy',
    fetchPriority: first ? 'high' : undefined,
    sizes: photo.srcset ? SIZES : undefined,
    srcSet: photo.srcset || undefined,
    src: photo.url,
  } as const;

  return (
    <div className={styles.slide}>
      <img className={styles.blur} alt="" {...source} />
      <img
        className={styles.photo}
        alt={alt}
        width={photo.width}
        height={photo.height}
        {...source}
      />
      <div className={styles.opener} aria-hidden onClick={onPress} />
    </div>
  );
}
