import type { Photo } from '../photo/rules';
import { townHouse } from './pictures/houses';
import { room } from './pictures/rooms';
import { PICTURE_SIZE } from './pictures/shapes';
import { cycle } from './random';

export function toPhoto(id: string, svg: string): Photo {
  return { id, url: `data:image/svg+xml,${encodeURIComponent(svg)}`, srcset: '', ...PICTURE_SIZE };
}

/** A three-floor town house and then its rooms, in other colours each time round. */
export function samplePhoto(index: number): Photo {
  const views = ['front', 'living', 'bedroom', 'kitchen', 'bathroom'] as const;
  const view = cycle(views, index);
  const look = Math.floor(index / views.length);
  return toPhoto(`sample-${index}`, view === 'front' ? townHouse(3, look) : room(view, look));
}
