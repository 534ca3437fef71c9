import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../../primitives/Badge/Badge';
import { Inline } from '../../../../primitives/Inline/Inline';
import { Stack } from '../../../../primitives/Stack/Stack';

interface ToCheckProps {
  name: string;
  marks?: readonly string[];
  children: ReactNode;
}

/** Marks a field that a pasted ad filled. It stays mounted when the mark goes, to keep focus. */
export function ToCheck({ name, marks, children }: ToCheckProps) {
  return (
    <div>
      <Stack gap={1}>
        {children}
        {marks?.includes(name) && (
          <Inline gap={1}>
            <Badge tone="caution" icon={ClipboardCheck}>
              Điền sẵn, hãy kiểm tra
            </Badge>
          </Inline>
        )}
      </Stack>
    </div>
  );
}
