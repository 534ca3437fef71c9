import { getReceivedFeedback, markFeedback, useAction, useCall, useRefresh } from '@chophien/api';
import { ADMIN_PATH } from '@chophien/domain';
import { ReceivedFeedbackScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';
import { useSettle } from './useSettle';
import { useLastPage, useView } from './useView';

export function Component() {
  usePageMeta({ title: 'Góp ý' });
  const refresh = useRefresh();
  const { view, input } = useView();
  const feedback = useCall(getReceivedFeedback, input);
  useLastPage(ADMIN_PATH.feedback, view, feedback);
  const mark = useAction(markFeedback);
  const settle = useSettle(() => refresh(getReceivedFeedback, input));

  return (
    <ReceivedFeedbackScreen
      {...{ view, feedback }}
      onMark={(id, handled) =>
        settle(
          mark.run({ id, handled }),
          handled ? 'Đã chuyển sang mục Đã xử lý.' : 'Đã mở lại góp ý.',
          'toast',
        )
      }
    />
  );
}
