import { dataOf, findCategory } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { Text } from '../../../primitives/Text/Text';
import { quotaLeft } from './category/QuotaNote';
import { memberOf } from './memberOf';
import type { PostingScreenProps } from './props';
import { RestoredNotice } from './RestoredNotice';

/** The name of the chosen root category, if a further listing in it has to be paid for. */
function fullRootOf({ start, values, editing }: PostingScreenProps): string | undefined {
  const loaded = dataOf(start);
  const root = loaded && findCategory(loaded.categories, values.category_id)?.root;
  if (!loaded || !root || root.id === editing?.category_id) return undefined;
  return quotaLeft(loaded, root.id) === 0 ? root.name : undefined;
}

function pasteNoteOf({ step, values, toCheck = [] }: PostingScreenProps): string | undefined {
  if (toCheck.length === 0) return undefined;
  if (step === 'details') return 'Đã điền sẵn từ tin bạn dán. Bạn hãy kiểm tra các ô có đánh dấu.';
  if (values.category_id === null) {
    return 'Đã nhận nội dung nhưng chưa rõ danh mục. Bạn hãy chọn bên dưới để điền tiếp.';
  }
  return undefined;
}

/** What the seller should know before going on. */
export function Notices(props: PostingScreenProps) {
  const { step, editing } = props;
  const fullRoot = step !== 'category' && fullRootOf(props);
  const pasteNote = pasteNoteOf(props);

  return (
    <>
      {editing?.member && (
        <Alert tone="info">{`Bạn đang sửa tin của thành viên ${editing.member.name}.`}</Alert>
      )}
      {editing?.state === 'rejected' && (
        <Alert tone="critical">
          <Text weight="strong">Tin bị từ chối{editing.rejection && `: ${editing.rejection}`}</Text>
          <Text>Bạn hãy sửa rồi lưu để gửi duyệt lại.</Text>
        </Alert>
      )}
      {props.restored && <RestoredNotice isEdit={Boolean(editing)} onRestart={props.onRestart} />}
      {pasteNote && <Alert tone="info">{pasteNote}</Alert>}
      {fullRoot && (
        <Alert tone="caution">
          {memberOf(props)?.name ?? 'Bạn'} đã dùng hết tin miễn phí trong mục {fullRoot}.{' '}
          {editing
            ? 'Muốn chuyển tin sang mục này, bạn hãy ẩn bớt một tin trong đó.'
            : 'Tin này sẽ được lưu lại và hiển thị sau khi bạn thanh toán.'}
        </Alert>
      )}
    </>
  );
}
