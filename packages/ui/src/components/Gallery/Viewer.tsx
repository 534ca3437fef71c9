import 'yet-another-react-lightbox/styles.css';
import type { Photo } from '@chophien/domain';
import { ChevronLeft, ChevronRight, ImageOff, X, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState } from 'react';
import Lightbox from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import { Badge } from '../../primitives/Badge/Badge';
import { Icon } from '../../primitives/Icon/Icon';
import * as styles from './Gallery.css';

const LABELS = {
  Lightbox: 'Xem ảnh toàn màn hình',
  'Photo gallery': 'Các ảnh',
  Carousel: 'dãy ảnh',
  Slide: 'ảnh',
  '{index} of {total}': 'Ảnh {index} trên {total}',
  Previous: 'Ảnh trước',
  Next: 'Ảnh sau',
  Close: 'Đóng',
  'Zoom in': 'Phóng to',
  'Zoom out': 'Thu nhỏ',
};

const ICONS = {
  iconPrev: () => <Icon of={ChevronLeft} size="large" />,
  iconNext: () => <Icon of={ChevronRight} size="large" />,
  iconClose: () => <Icon of={X} size="large" />,
  iconZoomIn: () => <Icon of={ZoomIn} size="large" />,
  iconZoomOut: () => <Icon of={ZoomOut} size="large" />,
  iconError: () => <Icon of={ImageOff} size="huge" label="Không tải được ảnh" />,
};

const NO_ARROWS = { buttonPrev: () => null, buttonNext: () => null };

/** The library never enlarges a photo, so a small one would shrink when it is opened. */
const FILL_WINDOW = { style: { width: '100%', height: '100%' } };
const MIN_WIDTH = 1280;

function shownSize({ width, height }: Photo) {
  const scale = Math.max(1, MIN_WIDTH / width);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

interface ViewerProps {
  photos: readonly Photo[];
  title: string;
  start: number;
  /** Gets the photo that was shown last. */
  onClose: (index: number) => void;
}

export default function Viewer({ photos, title, start, onClose }: ViewerProps) {
  const [current, setCurrent] = useState(start);
  const several = photos.length > 1;
  const slides = useMemo(
    () =>
      photos.map((photo, index) => ({
        src: photo.url,
        ...shownSize(photo),
        alt: `Ảnh ${index + 1}: ${title}`,
      })),
    [photos, title],
  );

  const counter = () => (
    <div className={styles.viewerCounter}>
      <Badge tone="overPhoto">{`${current + 1}/${photos.length}`}</Badge>
    </div>
  );

  return (
    <Lightbox
      open
      close={() => onClose(current)}
      slides={slides}
      index={current}
      on={{ view: ({ index }) => setCurrent(index) }}
      plugins={[Zoom]}
      labels={LABELS}
      render={{ ...ICONS, ...(several ? { controls: counter } : NO_ARROWS) }}
      carousel={{ finite: !several, preload: 1, padding: 0, imageProps: FILL_WINDOW }}
      controller={{ closeOnPullDown: true }}
      zoom={{ maxZoomPixelRatio: 3, scrollToZoom: true }}
    />
  );
}
