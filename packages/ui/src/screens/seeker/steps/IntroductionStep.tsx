import { dataOf, SEEKER_LIMITS, seekerWishesSchema, validate } from '@chophien/domain';
import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import type { StepProps } from './props';

const SOURCE_NOTE = {
  ai: 'Do AI viết từ hồ sơ của bạn. Bạn hãy đọc lại và sửa cho đúng.',
  template: 'Soạn theo mẫu từ hồ sơ của bạn. Bạn có thể sửa lại sau khi chọn.',
};

export function IntroductionStep({ draft, suggestions, onChange }: StepProps) {
  // Suggestions from an earlier visit to this step may describe answers that have changed since.
  const [hasAsked, setHasAsked] = useState(false);
  const [ownWords, setOwnWords] = useState('');
  const result = hasAsked ? suggestions.result : undefined;
  const offered = result && dataOf(result);
  const wishes = validate(seekerWishesSchema, draft);

  function ask() {
    setHasAsked(true);
    if (wishes.ok) suggestions.onAsk(wishes.value);
  }

  function choose(description: string) {
    if (!offered?.items.includes(draft.description)) setOwnWords(draft.description);
    onChange({ description });
  }

  return (
    <>
      <TextArea
        label="Lời giới thiệu"
        name="description"
        optional
        hint="Vài câu về điểm mạnh của bạn và công việc bạn muốn làm."
        limit={SEEKER_LIMITS.description}
        value={draft.description}
        onChange={(description) => onChange({ description })}
      />
      <Inline gap={2}>
        <Button
          variant="soft"
          icon={Sparkles}
          busy={result?.status === 'loading'}
          disabled={!wishes.ok}
          onPress={ask}
        >
          Gợi ý lời giới thiệu
        </Button>
        {ownWords && ownWords !== draft.description && (
          <Button variant="plain" onPress={() => onChange({ description: ownWords })}>
            Dùng lại lời của tôi
          </Button>
        )}
      </Inline>
      {result?.status === 'error' && <Alert tone="critical">{result.failure.message}</Alert>}
      {offered && (
        <RadioGroup
          label="Chọn một gợi ý"
          hint={SOURCE_NOTE[offered.source]}
          choices={offered.items.map((text) => ({ id: text, name: text }))}
          value={offered.items.includes(draft.description) ? draft.description : null}
          onChange={choose}
        />
      )}
    </>
  );
}
