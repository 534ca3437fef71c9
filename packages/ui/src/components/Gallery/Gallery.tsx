import type { Photo } from '@chophien/domain';
import { ChevronLeft, ChevronRight, Maximize2 } from 'lucide-react';
import { type KeyboardEvent, lazy, Suspense, type UIEvent, useRef, useState } from 'react';
import { Badge } from '../../primitives/Badge/Badge';
import { Icon } from '../../primitives/Icon/Icon';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './Gallery.css';
import { Slide } from './Slide';
import { Thumbnails } from './Thumbnails';

const Viewer = lazy(() => import('./Viewer'));

export interface GalleryProps {
  /** One photo or more. Give the gallery a `key` that changes with them. */
  photos: readonly Photo[];
  /** What they show, for screen readers. */
  title: string;
}

export function Gallery({ photos, title }: GalleryProps) {
  const track = useRef<HTMLDivElement>(null);
  const enlargeButton = useRef<HTMLButtonElement>(null);
  const [viewing, setViewing] = useState(false);
  const [current, setCurrent] = useState(0);
  const count = photos.length;
  const several = count > 1;

  function show(wanted: number) {
    const index = (wanted + count) % count;
    track.current?.scrollTo({ left: index * track.current.clientWidth });
    setCurrent(index);
  }

  function enlarge() {
    // The viewer gives focus back to whatever had it.
    enlargeButton.current?.focus({ preventScroll: true });
    setViewing(true);
  }

  function leaveViewer(index: number) {
    setViewing(false);
    show(index);
  }

  function followScroll({ currentTarget }: UIEvent) {
    setCurrent(Math.round(currentTarget.scrollLeft / (currentTarget.clientWidth || 1)));
  }

  function handleKey(event: KeyboardEvent) {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: count - 1 }[
      event.key
    ];
    // With Alt or Meta, an arrow is the browser's Back or Forward.
    if (wanted === undefined || viewing || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(wanted);
  }

  return (
    <section aria-label="Ảnh của tin đăng" onKeyDown={handleKey}>
      <div className={styles.stage}>
        <div
          ref={track}
          className={styles.track}
          tabIndex={several ? 0 : undefined}
          onScroll={followScroll}
        >
          {photos.map((photo, index) => (
            <Slide
              key={photo.id}
              photo={photo}
              alt={`Ảnh ${index + 1}: ${title}`}
              first={index === 0}
              onPress={enlarge}
            />
          ))}
        </div>
        <button ref={enlargeButton} type="button" className={styles.enlarge} onClick={enlarge}>
          <Badge tone="overPhoto" icon={Maximize2}>
            Xem ảnh lớn
          </Badge>
        </button>
        {several && (
          <>
            <button type="button" className={styles.previous} onClick={() => show(current - 1)}>
              <Icon of={ChevronLeft} label="Ảnh trước" />
            </button>
            <button type="button" className={styles.next} onClick={() => show(current + 1)}>
              <Icon of={ChevronRight} label="Ảnh sau" />
            </button>
            <div className={styles.counter} role="status">
              <Badge tone="overPhoto">
                <VisuallyHidden>Ảnh </VisuallyHidden>
                {`${current + 1}/${count}`}
              </Badge>
            </div>
          </>
        )}
      </div>
      {several && <Thumbnails photos={photos} current={current} onPick={show} />}
      {viewing && (
        <Suspense>
          <Viewer photos={photos} title={title} start={current} onClose={leaveViewer} />
        </Suspense>
      )}
    </section>
  );
}
