import { PAGING } from '@chophien/domain';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { body, card, logo } from '../JobCard/JobCard.css';
import { list } from '../JobList/JobList.css';

export function JobRowsSkeleton() {
  const places = Array.from({ length: PAGING.defaultLimit }, (_, place) => place);
  return (
    <div className={list.row}>
      <VisuallyHidden role="status">Đang tải việc làm</VisuallyHidden>
      {places.map((place) => (
        <div key={place} className={card.row}>
          <span className={logo} />
          <div className={body}>
            <Skeleton />
            <Skeleton width="short" />
            <Skeleton width="short" />
            <Skeleton />
            <Skeleton width="short" />
          </div>
        </div>
      ))}
    </div>
  );
}
