import { previewContent, useCall } from '@chophien/api';
import type { ContentDraft } from '@chophien/domain';
import { useState } from 'react';

/** The server reads the Markdown, so a preview is exactly what it will serve. */
export function usePreview() {
  const [draft, onPreview] = useState<ContentDraft | null>(null);
  return { preview: useCall(previewContent, draft), onPreview };
}
