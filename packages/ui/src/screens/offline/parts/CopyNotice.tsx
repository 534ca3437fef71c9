import { formatMoment, type SavedCopy } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { Text } from '../../../primitives/Text/Text';

/** Says that these are copies, and how old the oldest is. */
export function CopyNotice({ copies }: { copies: readonly SavedCopy[] }) {
  const [oldest] = copies.map(({ savedAt }) => savedAt).sort();
  if (!oldest) return null;

  return (
    <Alert tone="caution">
      <Text weight="strong">
        {`Bản lưu trên máy ${copies.length > 1 ? 'từ' : 'lúc'} ${formatMoment(oldest)}`}
      </Text>
      Đang mất kết nối nên ảnh có thể thiếu, giá và nội dung có thể đã đổi.
    </Alert>
  );
}
