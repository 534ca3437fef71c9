import type { Photo } from '@chophien/domain';
import { useEffect, useRef } from 'react';
import * as styles from './Gallery.css';

interface ThumbnailsProps {
  photos: readonly Photo[];
  current: number;
  onPick: (index: number) => void;
}

export function Thumbnails({ photos, current, onPick }: ThumbnailsProps) {
  const strip = useRef<HTMLDivElement>(null);

  // `scrollIntoView` would move the page as well.
  useEffect(() => {
    const shown = strip.current?.children[current];
    if (!strip.current || !(shown instanceof HTMLElement)) return;
    strip.current.scrollLeft =
      shown.offsetLeft - (strip.current.clientWidth - shown.offsetWidth) / 2;
  }, [current]);

  return (
    <div ref={strip} className={styles.thumbnails}>
      {photos.map(({ id, url, srcset }, index) => (
        <button
          key={id}
          type="button"
          className={styles.thumbnail}
          aria-label={`Xem ảnh ${index + 1}`}
          aria-current={index === current || undefined}
          tabIndex={index === current ? 0 : -1}
          onClick={() => onPick(index)}
        >
          <img
            className={styles.thumbnailPhoto}
            alt=""
            loading="lazy"
            sizes={srcset ? '84px' : undefined}
            srcSet={srcset || undefined}
            src={url}
          />
        </button>
      ))}
    </div>
  );
}
