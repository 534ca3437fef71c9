import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import * as rows from './rows.css';

const KEYS = [1, 2, 3, 4, 5];

export function RowsSkeleton({ label }: { label: string }) {
  return (
    <div role="status" className={rows.list}>
      <VisuallyHidden>{label}</VisuallyHidden>
      {KEYS.map((key) => (
        <div key={key} className={rows.row}>
          <Skeleton shape="circle" />
          <div className={rows.words}>
            <Skeleton width="long" />
            <Skeleton />
            <Skeleton width="short" />
          </div>
        </div>
      ))}
    </div>
  );
}
