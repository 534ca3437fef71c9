import { type BannedWord, findBannedWords, LISTING_LIMITS } from '@chophien/domain';
import { useState } from 'react';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { Highlighted } from '../parts/Highlighted';
import { quote } from '../parts/parts.css';

export function TrialDialog({
  words,
  onClose,
}: {
  words: readonly BannedWord[];
  onClose: () => void;
}) {
  const [typed, setTyped] = useState('');
  const body = typed.slice(0, LISTING_LIMITS.body);
  const flags = findBannedWords(
    { title: '', body },
    words.filter(({ enabled }) => enabled),
  );
  const terms = [...new Set(flags.map(({ term }) => `“${term}”`))].join(', ');

  return (
    <Dialog title="Thử một đoạn tin" onClose={onClose}>
      <Stack gap={3}>
        <TextArea label="Nội dung" limit={LISTING_LIMITS.body} value={typed} onChange={setTyped} />
        <div role="status">
          {body.trim() && (
            <Text weight="strong">
              {terms ? `Tin sẽ chờ duyệt vì có ${terms}.` : 'Đoạn này không có từ cấm.'}
            </Text>
          )}
        </div>
        {terms && (
          <div className={quote}>
            <Text size="compact" keepBreaks>
              <Highlighted text={body} spans={flags} />
            </Text>
          </div>
        )}
      </Stack>
    </Dialog>
  );
}
