import { FREE_POSTING_CATEGORY_IDS, type PostingStep } from '@chophien/domain';
import { Card } from '../../../primitives/Card/Card';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as category from './category/CategoryStep.css';

const FIELD_ROWS = [1, 2, 3, 4, 5];

export function StepSkeleton({ step }: { step: PostingStep }) {
  return (
    <div>
      <VisuallyHidden role="status">Đang tải mẫu đăng tin</VisuallyHidden>
      {step === 'category' ? (
        <div className={category.rows}>
          {FREE_POSTING_CATEGORY_IDS.map((id) => (
            <div key={id} className={category.row}>
              <Skeleton shape="circle" />
              <span className={category.text}>
                <Skeleton width="half" />
                <Skeleton width="long" />
              </span>
            </div>
          ))}
        </div>
      ) : (
        <Card>
          <Stack gap={4}>
            {FIELD_ROWS.map((row) => (
              <Stack key={row} gap={1}>
                <Skeleton width="short" />
                <Skeleton shape="control" />
              </Stack>
            ))}
          </Stack>
        </Card>
      )}
    </div>
  );
}
