import type { PhotoUpload } from '@chophien/domain';
import { useState } from 'react';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import { PhotoTile } from './PhotoTile';
import { grid } from './PhotoUploader.css';
import { usePointerReorder } from './usePointerReorder';

interface PhotoGridProps {
  uploads: readonly PhotoUpload[];
  /** Puts a photo in the place of another. */
  onMove: (key: string, target: PhotoUpload) => void;
  onRemove: (key: string) => void;
}

export function PhotoGrid({ uploads, onMove, onRemove }: PhotoGridProps) {
  const [announcement, setAnnouncement] = useState('');

  function moveTo(key: string, position: number) {
    const target = uploads[position];
    if (!target) return;
    onMove(key, target);
    setAnnouncement(`Đã chuyển ảnh đến vị trí ${position + 1} trong ${uploads.length}.`);
  }

  const { drag, start, listProps } = usePointerReorder((key, overKey) => {
    const position = uploads.findIndex((upload) => upload.key === overKey);
    moveTo(key, position);
  });

  return (
    <>
      <ul className={grid} {...listProps}>
        {uploads.map((upload, position) => (
          <PhotoTile
            key={upload.key}
            upload={upload}
            position={position}
            offset={drag?.key === upload.key ? drag.offset : undefined}
            isTarget={drag?.overKey === upload.key}
            onDragStart={(event) => start(upload.key, event)}
            onMoveTo={(to) => moveTo(upload.key, to)}
            onRemove={() => onRemove(upload.key)}
          />
        ))}
      </ul>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
    </>
  );
}
