import { skeleton } from './Skeleton.css';

export interface SkeletonProps {
  /** A line of `text`, a 44 px `control` or `circle`, or a `fill` of its parent's size. */
  shape?: 'text' | 'control' | 'circle' | 'fill';
  /** 100, 75, 50 or 30% of its parent. */
  width?: 'full' | 'long' | 'half' | 'short';
}

export function Skeleton({ shape = 'text', width = 'full' }: SkeletonProps) {
  return <span className={skeleton({ shape, width })} aria-hidden />;
}
