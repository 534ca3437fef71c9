import {
  AVATAR_SIZE,
  centeredCrop,
  cropSquare,
  dragCrop,
  type Failure,
  fitCrop,
  MAX_AVATAR_ZOOM,
} from '@chophien/domain';
import { type KeyboardEvent, type PointerEvent, useEffect, useId, useRef, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './EditProfileScreen.css';

interface CropDialogProps {
  picture: ImageBitmap;
  busy: boolean;
  failure: Failure | null;
  onSave: (file: File) => void;
  onClose: () => void;
}

/** Twice what is stored, so that the preview is sharp on a phone. */
const CANVAS_SIZE = 2 * AVATAR_SIZE;
const KEY_STEP = 0.05;
const ZOOM_STEP = 0.1;

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

/** The canvas is both the preview and the file that is saved, so the two cannot differ. */
export function CropDialog({ picture, busy, failure, onSave, onClose }: CropDialogProps) {
  const [crop, setCrop] = useState(() => centeredCrop(picture));
  // State, because a dialog's content mounts after the component that opens it.
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const held = useRef<{ id: number; x: number; y: number } | null>(null);
  const helpId = useId();

  useEffect(() => {
    const pen = canvas?.getContext('2d');
    if (!pen) return;
    const { left, top, side } = cropSquare(picture, crop);
    pen.clearRect(0, 0, CANVAS_SIZE, CANVAS_SIZE);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(picture, left, top, side, side, 0, 0, CANVAS_SIZE, CANVAS_SIZE);
  }, [canvas, picture, crop]);

  function hold({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    held.current = { id: pointerId, x: clientX, y: clientY };
  }

  function drag({ currentTarget: { clientWidth }, pointerId, clientX, clientY }: PointerEvent) {
    const from = held.current;
    if (from?.id !== pointerId) return;
    held.current = { id: pointerId, x: clientX, y: clientY };
    setCrop((now) =>
      dragCrop(picture, now, (clientX - from.x) / clientWidth, (clientY - from.y) / clientWidth),
    );
  }

  function nudge(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    setCrop((now) => dragCrop(picture, now, ...step));
  }

  function save() {
    canvas?.toBlob((blob) => blob && onSave(new File([blob], 'avatar.png', { type: blob.type })));
  }

  return (
    <Dialog
      title="Chỉnh ảnh đại diện"
      onClose={onClose}
      actions={
        <>
          <Button variant="outline" disabled={busy} onPress={onClose}>
            Hủy
          </Button>
          <Button busy={busy} onPress={save}>
            Lưu ảnh
          </Button>
        </>
      }
    >
      <Stack gap={3}>
        <div
          role="application"
          aria-label="Vùng cắt ảnh"
          aria-describedby={helpId}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: It takes the arrow keys, and no native control moves in two directions.
          tabIndex={0}
          className={styles.frame}
          onPointerDown={hold}
          onPointerMove={drag}
          onLostPointerCapture={() => {
            held.current = null;
          }}
          onKeyDown={nudge}
        >
          <canvas
            ref={setCanvas}
            className={styles.canvas}
            width={CANVAS_SIZE}
            height={CANVAS_SIZE}
          />
        </div>
        <Text id={helpId} size="compact" tone="muted">
          Kéo ảnh hoặc dùng các phím mũi tên để chọn phần hiển thị.
        </Text>
        <label className={styles.zoom}>
          Phóng to
          <input
            type="range"
            className={styles.slider}
            min={1}
            max={MAX_AVATAR_ZOOM}
            step={ZOOM_STEP}
            value={crop.zoom}
            aria-valuetext={`${Math.round(crop.zoom * 100)}%`}
            onChange={({ target }) =>
              setCrop(fitCrop(picture, { ...crop, zoom: target.valueAsNumber }))
            }
          />
        </label>
        {failure && !busy && <Alert tone="critical">{failure.message}</Alert>}
      </Stack>
    </Dialog>
  );
}
