import { type PhotoUpload, UPLOAD_STATUS } from '@chophien/domain';
import { type LucideIcon, Move, Star, X } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { Icon } from '../../primitives/Icon/Icon';
import { Progress } from '../../primitives/Progress/Progress';
import { Text } from '../../primitives/Text/Text';
import * as styles from './PhotoTile.css';

interface PhotoTileProps {
  upload: PhotoUpload;
  /** Its place among the tiles; 0 is the cover. */
  position: number;
  /** How far it has been dragged, while it is. */
  offset?: { x: number; y: number };
  isTarget: boolean;
  onDragStart: (event: PointerEvent<HTMLElement>) => void;
  onMoveTo: (position: number) => void;
  onRemove: () => void;
}

const STEP_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

function CornerButton({ icon, ...props }: ComponentProps<'button'> & { icon: LucideIcon }) {
  return (
    <button type="button" title={props['aria-label']} {...props}>
      <span className={styles.disc}>
        <Icon of={icon} size="small" />
      </span>
    </button>
  );
}

export function PhotoTile({ upload, position, offset, ...props }: PhotoTileProps) {
  const handle = useRef<HTMLButtonElement>(null);
  const { photo, status } = upload;
  const title = `ảnh ${position + 1}`;
  const isWaiting = status === UPLOAD_STATUS.waiting;

  function moveByKey(event: KeyboardEvent) {
    const step = STEP_BY_KEY[event.key];
    if (!step) return;
    event.preventDefault();
    props.onMoveTo(position + step);
  }

  function makeCover() {
    handle.current?.focus();
    props.onMoveTo(0);
  }

  return (
    <li
      className={styles.tile}
      data-photo={upload.key}
      data-dragged={offset ? true : undefined}
      data-target={props.isTarget || undefined}
      style={offset && { translate: `${offset.x}px ${offset.y}px` }}
    >
      {photo ? (
        <>
          <img
            className={styles.image}
            src={photo.url}
            srcSet={photo.srcset || undefined}
            sizes="160px"
            alt={`Ảnh ${position + 1}`}
            draggable={false}
            onPointerDown={props.onDragStart}
          />
          {position === 0 ? (
            <span className={styles.coverMark}>Ảnh bìa</span>
          ) : (
            <CornerButton
              icon={Star}
              className={styles.action.cover}
              aria-label={`Đặt ${title} làm ảnh bìa`}
              onClick={makeCover}
            />
          )}
          <CornerButton
            ref={handle}
            icon={Move}
            className={styles.action.move}
            aria-label={`Di chuyển ${title}`}
            aria-description="Kéo, hoặc dùng các phím mũi tên"
            onPointerDown={props.onDragStart}
            onKeyDown={moveByKey}
          />
        </>
      ) : (
        <div className={styles.pending}>
          <Text size="caption" lines={1}>
            {upload.name}
          </Text>
          <Text size="caption" tone="muted">
            {isWaiting ? 'Đang chờ' : 'Đang tải lên'}
          </Text>
          <Progress label={`Tải lên ${upload.name}`} value={isWaiting ? 0 : upload.progress} />
        </div>
      )}
      <CornerButton
        icon={X}
        className={styles.action.remove}
        aria-label={`Xóa ${title}`}
        onClick={props.onRemove}
      />
    </li>
  );
}
