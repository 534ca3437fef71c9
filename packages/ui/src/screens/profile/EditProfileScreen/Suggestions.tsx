import type { Failure } from '@chophien/domain';
import { Lightbulb } from 'lucide-react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { suggestion } from './EditProfileScreen.css';

export interface DescriptionSuggestions {
  busy: boolean;
  failure: Failure | null;
  /** Null until they are asked for. Only those from `ai` are presented as AI. */
  data: { items: readonly string[]; source: 'ai' | 'template' } | null;
}

interface SuggestionsProps extends DescriptionSuggestions {
  description: string;
  onAsk: () => void;
  onPick: (description: string) => void;
}

const CAPTIONS = {
  ai: 'Gợi ý do AI viết, có thể chưa đúng. Chọn một câu rồi sửa lại theo ý bạn.',
  template: 'Gợi ý soạn từ hồ sơ của bạn. Chọn một câu rồi sửa lại theo ý bạn.',
};

export function Suggestions({ busy, failure, data, description, onAsk, onPick }: SuggestionsProps) {
  return (
    <Stack gap={2}>
      <Stack gap={0} align="start">
        <Button variant="outline" icon={Lightbulb} busy={busy} onPress={onAsk}>
          Gợi ý lời giới thiệu
        </Button>
      </Stack>
      {failure && <Alert tone="critical">{failure.message}</Alert>}
      <div role="status">
        {data && (
          <Text size="compact" tone="muted">
            {CAPTIONS[data.source]}
          </Text>
        )}
      </div>
      {data && (
        <Stack as="ul" gap={2}>
          {data.items.map((text) => (
            <li key={text}>
              <button
                type="button"
                className={suggestion}
                aria-pressed={text === description}
                onClick={() => onPick(text)}
              >
                {text}
              </button>
            </li>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
