/** A square of a picture. `x` and `y` are its centre, in the picture's pixels. */
export interface AvatarCrop {
  x: number;
  y: number;
  /** 1 takes the whole shorter side. */
  zoom: number;
}

interface Size {
  width: number;
  height: number;
}

export const MAX_AVATAR_ZOOM = 4;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

const sideOf = ({ width, height }: Size, zoom: number) => Math.min(width, height) / zoom;

/** The nearest crop that lies wholly inside the picture. */
export function fitCrop(picture: Size, crop: AvatarCrop): AvatarCrop {
  const zoom = clamp(crop.zoom, 1, MAX_AVATAR_ZOOM);
  const half = sideOf(picture, zoom) / 2;
  return {
    zoom,
    x: clamp(crop.x, half, picture.width - half),
    y: clamp(crop.y, half, picture.height - half),
  };
}

export function centeredCrop({ width, height }: Size): AvatarCrop {
  return { x: width / 2, y: height / 2, zoom: 1 };
}

/** Drags the picture under the frame, by shares of the frame's side. */
export function dragCrop(picture: Size, crop: AvatarCrop, right: number, down: number) {
  const side = sideOf(picture, crop.zoom);
  return fitCrop(picture, { ...crop, x: crop.x - right * side, y: crop.y - down * side });
}

export function cropSquare(picture: Size, { x, y, zoom }: AvatarCrop) {
  const side = sideOf(picture, zoom);
  return { left: x - side / 2, top: y - side / 2, side };
}
