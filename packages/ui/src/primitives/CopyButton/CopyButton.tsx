import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../Button/Button';
import { Text } from '../Text/Text';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';

const CONFIRMATION_MS = 2500;

export interface CopyButtonProps {
  /** The text to copy. Show it beside the button too, for browsers that refuse. */
  value: string;
  /** The button's name for screen readers: "Sao chép số tài khoản". */
  label: string;
}

export function CopyButton({ value, label }: CopyButtonProps) {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();

  useEffect(() => {
    if (outcome !== 'copied') return;
    const timer = setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <>
      <Button variant="plain" icon={outcome === 'copied' ? Check : Copy} iconOnly onPress={copy}>
        {label}
      </Button>
      <VisuallyHidden role="status">{outcome === 'copied' && 'Đã sao chép'}</VisuallyHidden>
      {outcome === 'refused' && (
        <span role="alert">
          <Text as="span" size="small" tone="critical">
            Không sao chép được. Bạn hãy chọn và chép thủ công.
          </Text>
        </span>
      )}
    </>
  );
}
