import { FAILURE_CODE, type Failure } from '@chophien/domain';
import { RotateCw, TriangleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../Button/Button';
import { EmptyState } from '../EmptyState/EmptyState';

export interface ErrorStateProps {
  /** What went wrong. Its message is shown. */
  failure: Failure;
  /** Called by "Thử lại". */
  onRetry: () => void;
  /** What could not be done, in a few words. */
  title?: string;
  /** The title's place in the outline: 1 when this is the whole screen. */
  level?: 1 | 2 | 3;
  /** Another way out, beside "Thử lại". */
  action?: ReactNode;
}

export function ErrorState({
  failure,
  onRetry,
  title = 'Không tải được dữ liệu',
  level,
  action,
}: ErrorStateProps) {
  return (
    <div role="alert">
      <EmptyState
        icon={failure.code === FAILURE_CODE.offline ? WifiOff : TriangleAlert}
        tone="critical"
        title={title}
        level={level}
        action={
          <>
            <Button icon={RotateCw} onPress={onRetry}>
              Thử lại
            </Button>
            {action}
          </>
        }
      >
        {failure.message}
      </EmptyState>
    </div>
  );
}
